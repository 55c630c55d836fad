#include "features/sunlight/screen.hpp"

#include <algorithm>
#include <cmath>

namespace enfilade {
namespace {

Triangles bent(const Mesh& mesh, std::span<const glm::mat4> bones) {
    Triangles triangles{.indices = mesh.indices};
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const glm::vec4 rest(mesh.vertices[i].position, 1);
        glm::vec4 point = bones.empty() ? rest : glm::vec4(0);
        for (std::size_t k = 0; k < 4 && !bones.empty(); ++k) {
            const std::uint32_t node = mesh.weights[i].nodes[k];
            point += (node == no_index ? rest : bones[node] * rest) * mesh.weights[i].shares[k];
        }
        triangles.points.emplace_back(point);
    }
    return triangles;
}

/// Textures repeat.
int texel_at(float coordinate, int size) {
    return std::isfinite(coordinate)
               ? std::min(static_cast<int>(glm::fract(coordinate) * static_cast<float>(size)), size - 1)
               : 0;
}

}  // namespace

SunScreen::SunScreen(const Model::Piece& piece, std::span<const glm::mat4> bones)
    : piece_(&piece), triangles_(bent(piece.mesh, bones)), tree_(triangles_, TriangleTree::Shells::all_open) {}

bool SunScreen::stops(glm::dvec3 from, glm::dvec3 to) const {
    const auto counts = [&](const MeshHit& hit) {
        return (!hit.enters || piece_->double_sided) && !is_cut_out(hit.triangle, Vec3(glm::mix(from, to, hit.share)));
    };
    return tree_.hits_any(from, to, std::cref(counts));
}

bool SunScreen::is_cut_out(std::uint32_t triangle, Vec3 point) const {
    const Image* image = piece_->texture.get();
    if (image == nullptr || image->rgba.empty()) {
        return false;
    }
    const auto corners = std::span(triangles_.indices).subspan(std::size_t{3} * triangle, 3);
    Vec2 uv(0);
    float whole = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const float area = glm::length(glm::cross(triangles_.points[corners[(i + 1) % 3]] - point,
                                                  triangles_.points[corners[(i + 2) % 3]] - point));
        uv += piece_->mesh.vertices[corners[i]].uv * area;
        whole += area;
    }
    const int texel = (texel_at(uv.y / whole, image->height) * image->width) + texel_at(uv.x / whole, image->width);
    return image->rgba[(std::size_t{4} * texel) + 3] < 128;
}

}  // namespace enfilade
