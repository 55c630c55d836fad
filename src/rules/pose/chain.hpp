#pragma once

#include <limits>

#include "enfilade/rules/pose/skeleton.hpp"

/// Bending legs and arms so that they end where they should. Scale is left out of account.
namespace enfilade {

inline constexpr Vec3 skyward{0, 1, 0};

/// Part of the way from one rotation to another, the shorter way round.
[[nodiscard]] inline Quat faded(const Quat& from, const Quat& to, float share) {
    return glm::normalize(from * (1 - share) + to * (glm::dot(from, to) < 0 ? -share : share));
}

/// A turn about a vector by its length. Small ones are all but exact, and none costs a sine.
[[nodiscard]] inline Quat turn_by(Vec3 angles) {
    return glm::normalize(Quat(1 - (glm::dot(angles, angles) / 12), angles / 2.0F));
}

/// The turn that tips the top of something along the ground, by that vector's length.
[[nodiscard]] inline Quat tipped(Vec2 toward) {
    return turn_by({toward.y, 0, -toward.x});
}

/// Where a pose puts a bone's pivot, and how it has turned it from rest, in the body's space.
struct PosedBone {
    Vec3 pivot{0};
    Quat rotation = unrotated;
};
[[nodiscard]] PosedBone posed(std::span<const Bone> bones, std::span<const Transform> pose, std::uint32_t bone);
/// The same rotation alone. `no_index` is not turned.
[[nodiscard]] Quat turn_of(std::span<const Bone> bones, std::span<const Transform> pose, std::uint32_t bone);

/// A leg or arm, measured at rest.
struct FittedChain {
    /// The last two may be `no_index`.
    std::uint32_t upper = 0;
    std::uint32_t lower = no_index;
    std::uint32_t end = no_index;
    float phase = 0;
    Vec3 start{0};
    Vec3 tip{0};
    /// Of unit length: where the middle joint points, and what it turns about.
    Vec3 bend{0};
    Vec3 hinge{0};
    float upper_length = 0;
    float lower_length = 0;
    /// Each takes its bone from rest to lying along X, with the hinge along Y.
    Quat upper_squared = unrotated;
    Quat lower_squared = unrotated;

    [[nodiscard]] float length() const { return upper_length + lower_length; }
    [[nodiscard]] std::uint32_t last() const { return end != no_index ? end : upper; }
    /// -1 on the left, and 1 on the right.
    [[nodiscard]] float side() const { return tip.x < 0 ? -1 : 1; }
};

/// Each of the one to three joints hangs from the one before. A lone bone ends on the ground beneath it. `usual` is the
/// bend of a straight chain that is given none.
[[nodiscard]] FittedChain fit_chain(std::span<const Bone> bones, std::span<const std::uint32_t> joints,
                                    std::optional<Vec3> bend, Vec3 usual);

/// In the body's space.
struct ChainTarget {
    Vec3 tip{0};
    Vec3 bend{0};
    /// Of the end. Unset: it is left as the pose has it.
    std::optional<Quat> rotation;
    /// The middle joint swings aside rather than go below this.
    float floor = -std::numeric_limits<float>::infinity();
};

/// Takes the chain `share` of the way to where it comes nearest to the target.
void reach(std::span<const Bone> bones, const FittedChain& chain, const ChainTarget& target, float share,
           std::span<Transform> pose);

}  // namespace enfilade
