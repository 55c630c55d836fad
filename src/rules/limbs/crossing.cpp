#include "rules/limbs/crossing.hpp"

#include <algorithm>
#include <cmath>

namespace enfilade {
namespace {

constexpr float endless = std::numeric_limits<float>::max();

/// Where a line is within a radius of the origin. It works from the nearest point, which stays precise from afar.
std::optional<Crossing> within(float radius, Vec3 origin, Vec3 way) {
    const float square = glm::dot(way, way);
    const bool moves = square > 1e-20F;
    const float nearest = moves ? -glm::dot(origin, way) / square : 0;
    const Vec3 offset = origin + way * nearest;
    const float room = (radius * radius) - glm::dot(offset, offset);
    if (room < 0) {
        return std::nullopt;
    }
    const float half = moves ? std::sqrt(room / square) : endless;
    return Crossing{nearest - half, nearest + half, moves ? offset - way * half : offset};
}

/// Narrows a crossing to where the line is within `half` of the plane through the origin that is square to `axis`.
bool clip(Crossing& crossing, Vec3 axis, float half, Vec3 origin, Vec3 way) {
    const float from = glm::dot(origin, axis);
    const float rate = glm::dot(way, axis);
    if (std::abs(rate) < 1e-12F) {
        return std::abs(from) <= half;
    }
    const float toward = std::copysign(half, rate);
    if (const float enter = (-toward - from) / rate; enter > crossing.enter) {
        crossing.enter = enter;
        crossing.normal = axis * -toward;
    }
    crossing.leave = std::min(crossing.leave, (toward - from) / rate);
    return crossing.enter <= crossing.leave;
}

std::optional<Crossing> cross(const HitSphere& sphere, Vec3 origin, Vec3 way) {
    return within(sphere.radius, origin - sphere.position, way);
}

std::optional<Crossing> cross(const HitBox& box, Vec3 origin, Vec3 way) {
    const glm::mat3 axes = glm::mat3_cast(box.rotation);
    Crossing crossing{-endless, endless};
    for (int axis = 0; axis < 3; ++axis) {
        if (!clip(crossing, axes[axis], box.size[axis] / 2, origin - box.position, way)) {
            return std::nullopt;
        }
    }
    return crossing;
}

std::optional<Crossing> cross(const HitCapsule& capsule, Vec3 origin, Vec3 way) {
    const float length = glm::distance(capsule.from, capsule.to);
    if (length < 1e-6F) {
        return within(capsule.radius, origin - capsule.from, way);
    }
    const Vec3 axis = (capsule.to - capsule.from) / length;
    const Vec3 from_middle = origin - (capsule.from + capsule.to) / 2.0F;
    const auto across = [&](Vec3 vector) { return vector - axis * glm::dot(vector, axis); };
    std::optional<Crossing> whole = within(capsule.radius, across(from_middle), across(way));
    if (!whole) {
        return std::nullopt;
    }
    if (!clip(*whole, axis, length / 2, from_middle, way)) {
        whole.reset();
    }
    for (const Vec3 end : {capsule.from, capsule.to}) {
        if (const std::optional<Crossing> cap = within(capsule.radius, origin - end, way)) {
            const float leave = whole ? std::max(whole->leave, cap->leave) : cap->leave;
            whole = whole && whole->enter < cap->enter ? whole : cap;
            whole->leave = leave;
        }
    }
    return whole;
}

Extent extent(const HitSphere& sphere) {
    return {sphere.position - sphere.radius, sphere.position + sphere.radius};
}

Extent extent(const HitBox& box) {
    const glm::mat3 axes = glm::mat3_cast(box.rotation);
    const Vec3 half = glm::mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * box.size / 2.0F;
    return {box.position - half, box.position + half};
}

Extent extent(const HitCapsule& capsule) {
    return {glm::min(capsule.from, capsule.to) - capsule.radius, glm::max(capsule.from, capsule.to) + capsule.radius};
}

}  // namespace

std::optional<Crossing> crossing_of(const HitForm& form, Vec3 origin, Vec3 way) {
    return std::visit([&](const auto& shape) { return cross(shape, origin, way); }, form);
}

Extent extent_of(const HitForm& form) {
    return std::visit([](const auto& shape) { return extent(shape); }, form);
}

}  // namespace enfilade
