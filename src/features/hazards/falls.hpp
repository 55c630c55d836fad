#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

void add_falls(Registry& registry);

}  // namespace enfilade
