#pragma once

#include "enfilade/world/feature.hpp"

/// A level as content places it, whatever has happened in it since.
namespace enfilade {

/// Those that the level lists, and those that layouts add.
[[nodiscard]] std::span<const Placement> placements_of(const World& world);

/// Where it starts.
[[nodiscard]] Transform transform_of(const Placement& placement);

/// The triangles that stop walkers, in the level's frame: three corners each, counter-clockwise as seen from outside.
/// A hull is given as the mesh that it wraps.
[[nodiscard]] std::vector<Vec3> solid_triangles(const Content& content, const Placement& placement);

}  // namespace enfilade
