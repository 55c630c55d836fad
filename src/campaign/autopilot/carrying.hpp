#pragma once

#include "campaign/autopilot/pilot.hpp"

/// Each works the grabber for one tick, and returns whether it is done.
namespace enfilade {

bool grab(Pilot& pilot, EntityId prop);
/// With no point, it sets the prop down.
bool let_go(Pilot& pilot, std::optional<Vec3> launch_at);

}  // namespace enfilade
