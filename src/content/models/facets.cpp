#include "content/models/facets.hpp"

#include <algorithm>

namespace enfilade {

void add_face(Mesh& mesh, std::vector<Vec3> corners) {
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back()) {
        corners.pop_back();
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
        mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
    }
}

void add_band(Mesh& mesh, std::span<const Vec3> lower, std::span<const Vec3> upper) {
    for (std::size_t i = 0; i < lower.size(); ++i) {
        const std::size_t next = (i + 1) % lower.size();
        add_face(mesh, {lower[i], lower[next], upper[next], upper[i]});
    }
}

}  // namespace enfilade
