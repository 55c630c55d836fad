#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

void add_navigation_overlay(Registry& registry);

}  // namespace enfilade
