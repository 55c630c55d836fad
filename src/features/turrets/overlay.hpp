#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

void add_scanner_overlay(Registry& registry);

}  // namespace enfilade
