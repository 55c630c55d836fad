#pragma once

#include "campaign/autopilot/pilot.hpp"

namespace enfilade {

/// Whoever is nearer than this is a danger to the player, and comes before all else.
inline constexpr float close_quarters = 15;

/// A few times a second, picks the enemy to fight and the limb to aim at, among those that a person in the player's
/// place would have noticed. The choice is in `PilotMemory::fight`.
void look_for_enemies(Pilot& pilot, const Tactics& tactics);

/// Nothing if there is no enemy, or it has died or lost the limb.
[[nodiscard]] std::optional<Vec3> aiming_point(const Pilot& pilot);

}  // namespace enfilade
