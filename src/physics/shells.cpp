#include "physics/shells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace enfilade {
namespace {

/// Models repeat a point for each normal and texture seam. This gives all its copies one number.
std::vector<std::uint32_t> weld(const std::vector<Vec3>& points) {
    constexpr double cells_per_metre = 1e5;
    std::map<std::array<double, 3>, std::uint32_t> numbers;
    std::vector<std::uint32_t> welded;
    welded.reserve(points.size());
    for (const Vec3& point : points) {
        const glm::dvec3 cell = glm::round(glm::dvec3(point) * cells_per_metre);
        welded.push_back(numbers.try_emplace({cell.x, cell.y, cell.z}, numbers.size()).first->second);
    }
    return welded;
}

struct Edge {
    std::uint32_t low;
    std::uint32_t high;
    std::uint32_t triangle;
    /// +1 if its triangle runs along it from low to high, -1 if the other way.
    int way;
};

std::vector<Edge> sorted_edges(const Triangles& triangles) {
    const std::vector<std::uint32_t> welded = weld(triangles.points);
    std::vector<Edge> edges;
    for (std::uint32_t corner = 0; corner < triangles.indices.size(); ++corner) {
        const std::uint32_t from = welded[triangles.indices[corner]];
        const std::uint32_t to = welded[triangles.indices[corner % 3 == 2 ? corner - 2 : corner + 1]];
        if (from != to) {
            edges.push_back({std::min(from, to), std::max(from, to), corner / 3, from < to ? 1 : -1});
        }
    }
    std::ranges::sort(edges, {}, [](const Edge& edge) { return std::tie(edge.low, edge.high, edge.triangle); });
    return edges;
}

struct Groups {
    std::vector<std::uint32_t> leader;

    std::uint32_t of(std::uint32_t member) {
        while (leader[member] != member) {
            leader[member] = leader[leader[member]];
            member = leader[member];
        }
        return member;
    }
};

}  // namespace

std::vector<std::uint32_t> find_shells(const Triangles& triangles) {
    const auto count = static_cast<std::uint32_t>(triangles.indices.size() / 3);
    Groups groups{std::vector<std::uint32_t>(count)};
    std::iota(groups.leader.begin(), groups.leader.end(), 0U);

    std::vector<std::uint32_t> on_a_rim;
    const std::vector<Edge> edges = sorted_edges(triangles);
    for (auto edge = edges.begin(); edge != edges.end();) {
        const Edge first = *edge;
        int balance = 0;
        for (; edge != edges.end() && edge->low == first.low && edge->high == first.high; ++edge) {
            balance += edge->way;
            groups.leader[groups.of(edge->triangle)] = groups.of(first.triangle);
        }
        if (balance != 0) {
            on_a_rim.push_back(first.triangle);
        }
    }

    // A sheet with a triangle on each side has no rim, and is told from a solid by its thickness.
    std::vector<double> volume(count);
    std::vector<double> area(count);
    const auto corner = [&](std::size_t triangle, std::size_t which) {
        return glm::dvec3(triangles.points[triangles.indices[(3 * triangle) + which]]);
    };
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t group = groups.of(i);
        const glm::dvec3 normal = glm::cross(corner(i, 1) - corner(i, 0), corner(i, 2) - corner(i, 0));
        volume[group] += glm::dot(normal, corner(i, 0) - corner(group, 0)) / 6;
        area[group] += glm::length(normal) / 2;
    }
    for (const std::uint32_t triangle : on_a_rim) {
        volume[groups.of(triangle)] = 0;
    }

    constexpr double thinnest = 1e-5;
    std::vector<std::uint32_t> shells(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t group = groups.of(i);
        shells[i] = std::abs(volume[group]) > area[group] * thinnest ? group + 1 : open_shell;
    }
    return shells;
}

}  // namespace enfilade
