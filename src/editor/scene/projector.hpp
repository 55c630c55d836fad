#pragma once

#include <algorithm>

#include "render/scene.hpp"

namespace enfilade::editor {

struct Ray {
    Vec3 origin{0};
    /// Of unit length.
    Vec3 way{0, 0, -1};

    [[nodiscard]] Vec3 at(float distance) const { return origin + way * distance; }
    /// Nothing if it runs along the plane, or away from it.
    [[nodiscard]] std::optional<Vec3> meet(Vec3 on_plane, Vec3 normal) const {
        const float approach = glm::dot(way, normal);
        const float distance = std::abs(approach) > 1e-4F ? glm::dot(on_plane - origin, normal) / approach : -1;
        return distance > 0 ? std::optional(at(distance)) : std::nullopt;
    }
};

/// Between the scene and the rectangle of the window that shows it.
struct Projector {
    static constexpr float nearest = 0.05F;

    Camera camera;
    Vec2 corner{0};
    Vec2 size{1};

    [[nodiscard]] float focal_length() const { return size.y / 2 / std::tan(camera.field_of_view / 2); }
    /// In the camera's own space.
    [[nodiscard]] Vec3 seen(Vec3 point) const { return glm::conjugate(camera.rotation) * (point - camera.position); }
    [[nodiscard]] Vec2 flattened(Vec3 seen) const {
        return corner + size / 2.0F + Vec2(seen.x, -seen.y) * (focal_length() / -seen.z);
    }

    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<Vec2> project(Vec3 point) const {
        const Vec3 local = seen(point);
        return local.z < -nearest ? std::optional(flattened(local)) : std::nullopt;
    }
    /// The part of a line that is before the camera.
    [[nodiscard]] std::optional<std::pair<Vec2, Vec2>> project(Vec3 from, Vec3 to) const {
        Vec3 a = seen(from);
        Vec3 b = seen(to);
        if (a.z > -nearest && b.z > -nearest) {
            return std::nullopt;
        }
        if (a.z > -nearest || b.z > -nearest) {
            (a.z > b.z ? a : b) = glm::mix(a, b, (-nearest - a.z) / (b.z - a.z));
        }
        return std::pair(flattened(a), flattened(b));
    }

    [[nodiscard]] Ray ray(Vec2 at) const {
        const Vec2 off = at - corner - size / 2.0F;
        return {camera.position, camera.rotation * glm::normalize(Vec3(off.x, -off.y, -focal_length()))};
    }
    /// How many metres one unit of the window is, at a point.
    [[nodiscard]] float scale_at(Vec3 point) const { return std::max(-seen(point).z, nearest) / focal_length(); }
};

[[nodiscard]] inline float distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const float share = std::clamp(glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-6F), 0.0F, 1.0F);
    return glm::distance(point, from + way * share);
}

}  // namespace enfilade::editor
