#pragma once

#include "features/turrets/emplacement.hpp"

namespace enfilade {

/// A shot that a turret might take.
struct LineOfFire {
    Vec3 from{0};
    /// Of unit length.
    Vec3 direction{0, 0, -1};
    /// To the target.
    float distance = 0;
};

/// Whether the chambered round would endanger a friend. Those who walk get a berth, and room for where they are going;
/// the player is spared rounds that would miss or pass through the target, and blasts, as well.
[[nodiscard]] bool endangers_friend(const Emplacement& site, const RayCaster& hittables, const LineOfFire& line);

}  // namespace enfilade
