#include "shell/view/silhouette.hpp"

namespace enfilade {

Silhouette::Silhouette(const Scene& scene, const Lens& lens) : cell_(2.0F * lens.center / Vec2(columns, rows)) {
    const float focal_length = lens.center.y / std::tan(scene.camera.first_person_field_of_view / 2);
    std::vector<Vec2> cells;
    for (const MeshInstance& instance : scene.first_person.meshes) {
        cells.clear();
        for (std::size_t vertex = 0; vertex < instance.mesh->vertices.size(); ++vertex) {
            const Vec3 point = scene.first_person.place_of(instance, vertex);
            cells.push_back((lens.center + Vec2(point.x, -point.y) * (focal_length / std::max(-point.z, 0.05F))) /
                            cell_);
        }
        // The edges are enough: few faces are large enough to hold a number between them.
        const auto& indices = instance.mesh->indices;
        for (std::size_t corner = 0; corner < indices.size(); ++corner) {
            trace(cells[indices[corner]], cells[indices[corner % 3 == 2 ? corner - 2 : corner + 1]]);
        }
    }
}

void Silhouette::trace(Vec2 from, Vec2 to) {
    const int steps = 1 + static_cast<int>(std::min<float>(columns, std::abs(to.x - from.x) + std::abs(to.y - from.y)));
    for (int step = 0; step < steps && std::min(from.y, to.y) < rows; ++step) {
        const Vec2 at = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
        if (at.x >= 0 && at.y >= 0 && at.x < columns && at.y < rows) {
            covered_.set((static_cast<std::size_t>(at.y) * columns) + static_cast<std::size_t>(at.x));
        }
    }
}

bool Silhouette::touches(Vec2 middle, Vec2 half) const {
    const glm::ivec2 low = glm::max(glm::ivec2(glm::floor((middle - half) / cell_)), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::floor((middle + half) / cell_)), {columns - 1, rows - 1});
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            if (covered_[(row * columns) + column]) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace enfilade
