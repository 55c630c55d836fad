#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

void add_sight_overlay(Registry& registry);

}  // namespace enfilade
