#pragma once

#include "enfilade/content/model.hpp"
#include "physics/triangle_tree.hpp"

namespace enfilade {

/// One mesh, as it stops sunlight. Like the renderer, it goes by the triangles that face the sun unless it is double
/// sided, and lets light through where its texture is cut out.
class SunScreen {
public:
    /// The piece must outlast it. `bones` bend one that has weights.
    explicit SunScreen(const Model::Piece& piece, std::span<const glm::mat4> bones = {});

    /// The line runs toward the sun, in the mesh's own space.
    [[nodiscard]] bool stops(glm::dvec3 from, glm::dvec3 to) const;

private:
    [[nodiscard]] bool is_cut_out(std::uint32_t triangle, Vec3 point) const;

    const Model::Piece* piece_;
    Triangles triangles_;
    TriangleTree tree_;
};

}  // namespace enfilade
