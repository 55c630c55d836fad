#pragma once

#include "enfilade/world/world.hpp"

namespace enfilade::fuzz {

/// Gives many fields of many components values that their descriptions allow, but that play would not have reached.
void forge_components(World& world, Random& random);

}  // namespace enfilade::fuzz
