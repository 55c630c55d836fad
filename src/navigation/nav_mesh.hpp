#pragma once

#include <array>

#include "navigation/bake.hpp"

class dtNavMesh;  // NOLINT(readability-identifier-naming): Detour's

namespace enfilade {

/// A baked mesh with its gates, which start shut. What a `Scout` finds on it depends only on which are open now.
class NavMesh {
public:
    /// The ground, for drawing.
    struct Chart {
        struct Triangle {
            std::array<Vec3, 3> corners{};
            bool is_open = true;
        };

        std::vector<Triangle> triangles;
        /// Where open ground ends.
        std::vector<std::pair<Vec3, Vec3>> borders;
    };

    explicit NavMesh(std::shared_ptr<const BakedMesh> baked);

    /// One for each of the site's gates. No scout may be at work meanwhile.
    void open_gates(const std::vector<bool>& open);

    /// Of the polygons that come within `radius` of a point on the ground plan.
    [[nodiscard]] Chart chart(Vec3 centre, float radius) const;

private:
    friend class Scout;

    struct Polygon {
        std::uint32_t reference = 0;
        /// The same for all that can be reached from each other, and 0 while a gate closes it.
        std::uint32_t island = 0;
        Extent bounds;
        Vec3 centre{0};
    };

    [[nodiscard]] std::size_t index_of(std::uint32_t reference) const;
    [[nodiscard]] const Polygon& polygon(std::uint32_t reference) const { return polygons_[index_of(reference)]; }
    void find_islands();

    std::shared_ptr<const BakedMesh> baked_;
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> detour_;
    std::vector<Polygon> polygons_;
    /// Where each tile's polygons start.
    std::vector<std::size_t> firsts_;
};

}  // namespace enfilade
