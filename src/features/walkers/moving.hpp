#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// The system of `Phase::move`.
void move_walkers(World& world);

}  // namespace enfilade
