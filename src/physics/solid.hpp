#pragma once

#include <memory>
#include <span>
#include <vector>

#include "enfilade/core/math.hpp"

namespace enfilade {

/// A collision shape, with any scale already applied. It never changes, so bodies share it.
struct Solid;

struct Triangles {
    std::vector<Vec3> points;
    /// Counter-clockwise as seen from outside.
    std::vector<std::uint32_t> indices;
};

[[nodiscard]] std::shared_ptr<const Solid> box_solid(Vec3 centre, Vec3 size);
[[nodiscard]] std::shared_ptr<const Solid> capsule_solid(Vec3 centre, float radius, float height);
// Points or triangles too flat or too few to make one of these get a box round them.
[[nodiscard]] std::shared_ptr<const Solid> bounds_solid(std::span<const Vec3> points);
[[nodiscard]] std::shared_ptr<const Solid> hull_solid(std::span<const Vec3> points);
/// Not for loose bodies.
[[nodiscard]] std::shared_ptr<const Solid> mesh_solid(const Triangles& triangles);

}  // namespace enfilade
