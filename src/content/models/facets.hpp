#pragma once

#include <span>

#include "enfilade/content/shapes.hpp"

/// What the shapes' meshes are built from.
namespace enfilade {

/// An empty mesh that takes so many four-sided faces before it must grow.
[[nodiscard]] Mesh mesh_with_room(std::size_t quads);

/// Adds a flat, convex face whose corners run counter-clockwise. Repeated corners count once, so a face may shrink to
/// a triangle or to nothing.
void add_face(Mesh& mesh, std::vector<Vec3> corners);

/// Joins two rings with as many corners each. They run counter-clockwise as seen from beyond `upper`.
void add_band(Mesh& mesh, std::span<const Vec3> lower, std::span<const Vec3> upper);

[[nodiscard]] Mesh mesh_of(const Box& box);
[[nodiscard]] Mesh mesh_of(const Ramp& ramp);
[[nodiscard]] Mesh mesh_of(const Stairs& stairs);
[[nodiscard]] Mesh mesh_of(const Cylinder& cylinder);
[[nodiscard]] Mesh mesh_of(const Capsule& capsule);
[[nodiscard]] Mesh mesh_of(const HeightField& field);
[[nodiscard]] Mesh mesh_of(const Sphere& sphere);
[[nodiscard]] Mesh mesh_of(const Prism& prism);
[[nodiscard]] Mesh mesh_of(const Lathe& lathe);

/// The range of a shape's sizes, in metres.
inline constexpr double least_size = 1e-4;
inline constexpr double most_size = 1e5;

}  // namespace enfilade
