#pragma once

#include "enfilade/content/content.hpp"

namespace enfilade {

/// Builds a definition's `Model`. It looks at nothing but that definition's parts and the files that they name, which
/// lets a `LoadCache` keep the result.
void prepare_model(Preparation& preparation);

}  // namespace enfilade
