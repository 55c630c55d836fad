#pragma once

#include <array>
#include <functional>
#include <optional>

#include "physics/solid.hpp"

namespace enfilade {

/// Where a line passes through a triangle.
struct MeshHit {
    /// From 0 at the line's start to 1 at its end.
    double share = 0;
    /// Of the triangle's front.
    Vec3 normal{0};
    /// Whether the line comes from in front.
    bool enters = false;
    /// As `find_shells` numbers them.
    std::uint32_t shell = 0;
    std::uint32_t triangle = 0;
};

/// A mesh's triangles, for rays. It is watertight, as Jolt's test is not: no line slips between triangles that share an
/// edge or a corner, and no surface slips between two lines that share an end.
class TriangleTree {
public:
    /// Finding which triangles close a shell takes time, and only `first_entry` and a hit's `shell` need it.
    enum class Shells { found, all_open };

    explicit TriangleTree(const Triangles& triangles, Shells wanted = Shells::found);

    /// The nearest front of a closed shell, or either side of an open one. Ties go to the earlier triangle.
    [[nodiscard]] std::optional<MeshHit> first_entry(glm::dvec3 from, glm::dvec3 to) const;
    /// In no order. A line through an edge hits the triangles on both sides of it.
    [[nodiscard]] std::vector<MeshHit> all_hits(glm::dvec3 from, glm::dvec3 to) const;
    [[nodiscard]] bool hits_any(glm::dvec3 from, glm::dvec3 to,
                                const std::function<bool(const MeshHit&)>& counts) const;

    /// Visits boxes that together hold every triangle, and are no larger than `widest` where the triangles allow.
    void each_piece(float widest, const std::function<void(const Extent&)>& visit) const;

private:
    struct Face {
        std::array<Vec3, 3> corners;
        std::uint32_t shell;
        std::uint32_t triangle;
    };

    /// A leaf has `count` faces from `first` on. Any other has its lower half next to it, and its upper at `first`.
    struct Node {
        Vec3 low;
        Vec3 high;
        std::uint32_t first = 0;
        std::uint16_t count = 0;
        std::uint16_t axis = 0;
    };

    void grow(std::uint32_t first, std::uint32_t count);
    void each_piece_of(std::uint32_t index, float widest, const std::function<void(const Extent&)>& visit) const;
    /// `visit` takes a hit, and returns the share beyond which it wants no more.
    void walk(glm::dvec3 from, glm::dvec3 to, const auto& visit) const;

    std::vector<Face> faces_;
    std::vector<Node> nodes_;
};

}  // namespace enfilade
