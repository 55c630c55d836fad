#pragma once

#include "enfilade/content/model.hpp"

namespace enfilade {

/// Adds the kind `model`.
void add_models(Vocabulary& vocabulary);

}  // namespace enfilade
