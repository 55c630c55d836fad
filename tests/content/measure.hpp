#pragma once

#include <algorithm>
#include <array>

#include <gmock/gmock.h>

#include "enfilade/content/model.hpp"

namespace enfilade::test {

inline std::array<Vertex, 3> triangle_at(const Mesh& mesh, std::size_t first) {
    return {mesh.vertices.at(mesh.indices.at(first)), mesh.vertices.at(mesh.indices.at(first + 1)),
            mesh.vertices.at(mesh.indices.at(first + 2))};
}

/// Negative if the mesh is inside out.
inline double volume_of(const Mesh& mesh) {
    double volume = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = triangle_at(mesh, i);
        volume += glm::dot(glm::dvec3(a.position), glm::cross(glm::dvec3(b.position), glm::dvec3(c.position))) / 6;
    }
    return volume;
}

/// How many triangles are wound against their normals.
inline int backward_triangles(const Mesh& mesh) {
    int count = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = triangle_at(mesh, i);
        const Vec3 area = glm::cross(b.position - a.position, c.position - a.position);
        count += glm::dot(area, a.normal + b.normal + c.normal) < 0 ? 1 : 0;
    }
    return count;
}

inline Extent mesh_bounds(const Mesh& mesh) {
    return extent_of(Model{.pieces = {{mesh}}});
}

inline auto is_at(Vec3 expected, float tolerance = 1e-5F) {
    const auto near = [&](float value) { return testing::FloatNear(value, tolerance); };
    return testing::ResultOf([](Vec3 point) { return std::array{point.x, point.y, point.z}; },
                             testing::ElementsAre(near(expected.x), near(expected.y), near(expected.z)));
}

inline auto spans(Vec3 min, Vec3 max, float tolerance = 1e-5F) {
    return testing::FieldsAre(is_at(min, tolerance), is_at(max, tolerance));
}

}  // namespace enfilade::test
