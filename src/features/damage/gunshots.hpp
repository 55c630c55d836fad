#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// Adds what turns bullets' hits into damage.
void add_gunshots(Registry& registry);

}  // namespace enfilade
