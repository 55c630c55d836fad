#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

void add_limb_overlay(Registry& registry);

}  // namespace enfilade
