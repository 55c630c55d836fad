#pragma once

#include "enfilade/features/weapons/weapons.hpp"

namespace enfilade {

/// Keeps a blow for `land_blows`, later in the same phase.
void aim_blow(World& world, WeaponId weapon, const Blow& blow);
/// Hurts and shoves what this tick's blows meet. All are traced before any lands, so that one view of the bodies
/// serves them all, and two fighters can fell each other.
void land_blows(World& world);

}  // namespace enfilade
