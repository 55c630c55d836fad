#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

void add_subtarget_overlay(Registry& registry);

}  // namespace enfilade
