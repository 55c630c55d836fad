#include "content/models/facets.hpp"

#include <algorithm>

namespace enfilade {
namespace {

void add_corners(Mesh& mesh, std::span<Vec3> corners) {
    corners = {corners.begin(), std::ranges::unique(corners).begin()};
    if (corners.size() > 1 && corners.front() == corners.back()) {
        corners = corners.first(corners.size() - 1);
    }
    glm::dvec3 area(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const glm::dvec3 origin(corners[0]);
        area += glm::cross(glm::dvec3(corners[i - 1]) - origin, glm::dvec3(corners[i]) - origin);
    }
    if (glm::length(area) == 0) {
        return;
    }
    const Vec3 normal = glm::normalize(area);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3 corner : corners) {
        // Adding zero turns -0 into 0, so that corners that meet are equal bit for bit.
        mesh.vertices.push_back({corner + 0.0F, normal});
    }
    for (std::uint32_t i = 2; i < corners.size(); ++i) {
        mesh.indices.push_back(first);
        mesh.indices.push_back(first + i - 1);
        mesh.indices.push_back(first + i);
    }
}

}  // namespace

void add_face(Mesh& mesh, std::vector<Vec3> corners) {
    add_corners(mesh, corners);
}

Mesh mesh_with_room(std::size_t quads) {
    Mesh mesh;
    mesh.vertices.reserve(4 * quads);
    mesh.indices.reserve(6 * quads);
    return mesh;
}

void add_band(Mesh& mesh, std::span<const Vec3> lower, std::span<const Vec3> upper) {
    for (std::size_t i = 0; i < lower.size(); ++i) {
        const std::size_t next = (i + 1) % lower.size();
        std::array corners{lower[i], lower[next], upper[next], upper[i]};
        add_corners(mesh, corners);
    }
}

}  // namespace enfilade
