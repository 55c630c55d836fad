#include "world/scenery.hpp"

#include "world/colliders.hpp"
#include "world/world_state.hpp"

namespace enfilade {
namespace {

Triangles box_round(const Triangles& triangles, const Content& content) {
    Extent bounds{triangles.points.front(), triangles.points.front()};
    for (const Vec3& point : triangles.points) {
        bounds = {glm::min(bounds.min, point), glm::max(bounds.max, point)};
    }
    const Shape box = Box{glm::max(bounds.max - bounds.min, 1e-3F)};
    return triangles_of({.collider = {.offset = bounds.centre()}, .shape = &box}, content);
}

}  // namespace

std::span<const Placement> placements_of(const World& world) {
    return WorldState::placements_of(world);
}

Transform transform_of(const Placement& placement) {
    return *static_cast<const Transform*>(placement.find(type_of<Transform>()));
}

std::vector<Vec3> solid_triangles(const Content& content, const Placement& placement) {
    if (placement.source == nullptr) {
        return {};
    }
    const Definition& source = *placement.source;
    const Transform place = transform_of(placement);
    const std::optional<Outline> outline = outline_of(source.find<Collider>(), source.find<Block>(),
                                                      source.find<Appearance>(), source.find<Body>(), place.scale);
    if (!outline || !outline->collider.stops_walkers) {
        return {};
    }
    Triangles triangles = triangles_of(*outline, content);
    if (outline->collider.fit == Fit::box && !triangles.points.empty()) {
        triangles = box_round(triangles, content);
    }
    std::vector<Vec3> corners;
    corners.reserve(triangles.indices.size());
    for (const std::uint32_t index : triangles.indices) {
        corners.push_back(place.position + (place.rotation * triangles.points[index]));
    }
    return corners;
}

}  // namespace enfilade
