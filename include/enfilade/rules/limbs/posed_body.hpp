#pragma once

#include <glm/mat4x4.hpp>

#include "enfilade/rules/limbs/injuries.hpp"

namespace enfilade {

/// A body as it stands now, for a host's `RayCaster` to test once a ray has reached the body's bound. Lost limbs are
/// not hit.
struct PosedBody {
    const Anatomy& anatomy;
    const Injuries& injuries;
    Handle handle = 0;
    /// From the body's own space to the world's. It may scale and mirror.
    glm::mat4 matrix{1};
    /// For each of the anatomy's bones, from rest to the pose, within the body's own space. Empty for a body at rest.
    std::span<const glm::mat4> bones;

    /// These two keep the contract of `RayCaster`.
    [[nodiscard]] std::optional<RayHit> cast(const Segment& segment) const;
    [[nodiscard]] std::optional<float> depth(const RayHit& entry, Vec3 direction) const;

    /// The middle of a piece, in the world.
    [[nodiscard]] Vec3 centre_of(const Anatomy::Piece& piece) const;
};

}  // namespace enfilade
