#pragma once

#include "rules/pose/bound_rig.hpp"

namespace enfilade {

/// Past this many seconds every fall is over.
inline constexpr float longest_fall = 60;

/// How much of the fall shows over the pose in which it died, from 0 to 1.
[[nodiscard]] float fall_weight(const BoundRig& rig, const Posture& posture);

/// Takes a pose from rest to the posture's fall on level ground. Returns what then moves the whole body onto the real
/// ground.
[[nodiscard]] glm::mat4 fall(const BoundRig& rig, const Posture& posture, std::span<Transform> pose);

}  // namespace enfilade
