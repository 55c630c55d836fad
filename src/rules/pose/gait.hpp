#pragma once

#include "rules/pose/bound_rig.hpp"

namespace enfilade {

/// How a body covers ground at its present speed.
struct Gait {
    /// Of the fastest foot's place, since turning on the spot takes steps too.
    float speed = 0;
    /// The ground that one cycle covers.
    float cycle_length = 1;
    /// The share of the cycle for which a foot is down.
    float duty = 0.6F;
    /// From 0, walking, to 1.
    float run = 0;
};

[[nodiscard]] Gait gait_of(const BoundRig& rig, const Posture& posture);

/// Adds the bob and sway of the trunk and the swing of the arms, for a rig whose legs step by themselves.
void sway(const BoundRig& rig, const Posture& posture, const Gait& gait, std::span<Transform> pose);
/// Plants and lifts its feet, wherever the pose has put the trunk.
void step(const BoundRig& rig, const Posture& posture, const Gait& gait, float share, std::span<Transform> pose);

}  // namespace enfilade
