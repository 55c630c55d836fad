#pragma once

#include "campaign/autopilot/pilot.hpp"

namespace enfilade {

/// Fights its enemy, if it has one within that distance and can do it any harm. Returns whether it did.
bool fight_within(Pilot& pilot, const Tactics& tactics, float within);

/// Heals when it is badly hurt, and loads in a lull.
void look_after_itself(Pilot& pilot, bool in_a_lull);

}  // namespace enfilade
