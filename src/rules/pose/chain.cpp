#include "rules/pose/chain.hpp"

#include <algorithm>

namespace enfilade {
namespace {

constexpr float tiny = 1e-5F;

Vec3 unit_or(Vec3 vector, Vec3 otherwise) {
    const float length = glm::length(vector);
    return length > tiny ? vector / length : otherwise;
}

/// The unit vector nearest to `hint` that is square to the unit vector `axis`.
Vec3 square_to(Vec3 axis, Vec3 hint) {
    const Vec3 rest = hint - axis * glm::dot(hint, axis);
    const float length = glm::length(rest);
    return length > tiny ? rest / length : tilt(axis, pi / 2, 0);
}

Quat axes_of(Vec3 along, Vec3 hinge) {
    return glm::quat_cast(glm::mat3(along, hinge, glm::cross(along, hinge)));
}

/// Swings `out` about the axis by the least that leaves it rising by `least`, or as near to that as it can.
Vec3 raised(Vec3 out, Vec3 axis, float least) {
    const Vec3 up = square_to(axis, skyward);
    const Vec3 level = glm::cross(axis, up);
    const float rise = up.y > tiny ? std::clamp(least / up.y, -1.0F, 1.0F) : 0;
    return up * rise + level * std::copysign(std::sqrt(1 - (rise * rise)), glm::dot(out, level));
}

}  // namespace

PosedBone posed(std::span<const Bone> bones, std::span<const Transform> pose, std::uint32_t bone) {
    PosedBone place{Vec3(bones[bone].frame[3]) + pose[bone].position, pose[bone].rotation};
    for (std::uint32_t above = bones[bone].parent; above != no_index; above = bones[above].parent) {
        const Vec3 pivot(bones[above].frame[3]);
        const Transform& move = pose[above];
        place = {pivot + move.position + move.rotation * (place.pivot - pivot), move.rotation * place.rotation};
    }
    return place;
}

Quat turn_of(std::span<const Bone> bones, std::span<const Transform> pose, std::uint32_t bone) {
    Quat turn = unrotated;
    for (; bone != no_index; bone = bones[bone].parent) {
        turn = pose[bone].rotation * turn;
    }
    return turn;
}

FittedChain fit_chain(std::span<const Bone> bones, std::span<const std::uint32_t> joints, std::optional<Vec3> bend,
                      Vec3 usual) {
    FittedChain chain{joints.front(), joints.size() > 2 ? joints[1] : no_index,
                      joints.size() > 1 ? joints.back() : no_index};
    chain.start = bones[chain.upper].frame[3];
    chain.tip = chain.end != no_index ? Vec3(bones[chain.end].frame[3]) : chain.start * Vec3(1, 0, 1);
    const Vec3 middle = chain.lower != no_index ? Vec3(bones[chain.lower].frame[3]) : chain.tip;
    chain.upper_length = glm::distance(chain.start, middle);
    chain.lower_length = glm::distance(middle, chain.tip);

    const Vec3 axis = unit_or(chain.tip - chain.start, -skyward);
    const bool is_bent = glm::length(glm::cross(middle - chain.start, axis)) > 0.05F * chain.length();
    chain.bend = square_to(axis, bend.value_or(is_bent ? middle - chain.start : usual));
    chain.hinge = glm::cross(chain.bend, axis);
    const auto squared = [&](Vec3 span) {
        const Vec3 along = unit_or(span, axis);
        return glm::conjugate(axes_of(along, square_to(along, chain.hinge)));
    };
    chain.upper_squared = squared(middle - chain.start);
    chain.lower_squared = squared(chain.tip - middle);
    return chain;
}

void reach(std::span<const Bone> bones, const FittedChain& chain, const ChainTarget& target, float share,
           std::span<Transform> pose) {
    const Vec3 start = posed(bones, pose, chain.upper).pivot;
    const Vec3 axis = unit_or(target.tip - start, -skyward);
    Vec3 out = square_to(axis, target.bend);
    const auto turn = [&](std::uint32_t bone, const Quat& whole) {
        const Quat own = glm::conjugate(turn_of(bones, pose, bones[bone].parent)) * whole;
        pose[bone].rotation = share < 1 ? faded(pose[bone].rotation, own, share) : own;
    };
    if (chain.lower == no_index) {
        turn(chain.upper, axes_of(axis, glm::cross(out, axis)) * chain.upper_squared);
    } else {
        const float first = chain.upper_length;
        const float second = chain.lower_length;
        const float span =
            std::min(std::max(glm::distance(target.tip, start), std::abs(first - second)), first + second) + tiny;
        const float along = ((span * span) + (first * first) - (second * second)) / (2 * span);
        const float off = std::sqrt(std::max((first * first) - (along * along), tiny * tiny));
        if (const float least = (target.floor - start.y - (axis.y * along)) / off; out.y < least) {
            out = raised(out, axis, least);
        }
        const Vec3 middle = axis * along + out * off;
        const Vec3 hinge = glm::cross(out, axis);
        const Quat upper = axes_of(unit_or(middle, axis), hinge) * chain.upper_squared;
        const Quat lower = axes_of(unit_or(axis * span - middle, axis), hinge) * chain.lower_squared;
        turn(chain.upper, upper);
        pose[chain.lower].rotation = faded(pose[chain.lower].rotation, glm::conjugate(upper) * lower, share);
    }
    if (chain.end != no_index && target.rotation) {
        turn(chain.end, *target.rotation);
    }
}

}  // namespace enfilade
