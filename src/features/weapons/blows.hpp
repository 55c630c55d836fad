#pragma once

#include "enfilade/features/weapons/weapons.hpp"

namespace enfilade {

/// Hurts and shoves what a melee weapon's blow meets, each thing once.
void land_blow(World& world, WeaponId weapon, const Blow& blow);

}  // namespace enfilade
