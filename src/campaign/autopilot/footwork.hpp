#pragma once

#include "campaign/autopilot/pilot.hpp"

namespace enfilade {

/// Goes straight from where the step began to `to`, abreast of a caster's shadow once that has come to fetch it.
/// Returns whether it is there.
bool ride_shadow(Pilot& pilot, EntityId caster, Vec3 to, PilotMemory::Place& place);

/// Overrules the command's movement while a laser that has locked is close.
void dodge_lasers(Pilot& pilot);

}  // namespace enfilade
