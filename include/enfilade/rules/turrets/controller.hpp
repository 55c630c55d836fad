#pragma once

#include "enfilade/rules/turrets/attitude.hpp"
#include "enfilade/rules/turrets/autoloader.hpp"
#include "enfilade/rules/turrets/rotor.hpp"

/// What coordinates a turret's parts. The host scans, leads, checks the line of fire and makes the shot.
namespace enfilade {

/// One step of all the parts. `rotor` is null for a gun that need not spin up. Returns whether the gun is aligned, spun
/// up and loaded, so that the host may draw a round and fire it along `attitude.direction()`.
[[nodiscard]] bool work_turret(AttitudeControl& attitude, Autoloader& autoloader, Rotor* rotor,
                               const std::optional<GunLay>& lay, float seconds);

}  // namespace enfilade
