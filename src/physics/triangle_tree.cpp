#include "physics/triangle_tree.hpp"

#include <algorithm>
#include <tuple>

#include "physics/shells.hpp"

namespace enfilade {
namespace {

using Exact = glm::dvec3;

std::optional<MeshHit> pierce(const std::array<Vec3, 3>& corners, Exact from, Exact to) {
    const Exact a = Exact(corners[0]) - from;
    const Exact b = Exact(corners[1]) - from;
    const Exact c = Exact(corners[2]) - from;
    // The triangles on the two sides of an edge work out the very same number for it, but for the sign.
    const Exact way = to - from;
    const Exact sides(glm::dot(way, glm::cross(a, b)), glm::dot(way, glm::cross(b, c)),
                      glm::dot(way, glm::cross(c, a)));
    if (std::min({sides.x, sides.y, sides.z}) < 0 && std::max({sides.x, sides.y, sides.z}) > 0) {
        return std::nullopt;
    }
    // Likewise, a point's height over the triangle is the same whether a line ends or starts there.
    const Exact origin(corners[0]);
    const Exact normal = glm::cross(Exact(corners[1]) - origin, Exact(corners[2]) - origin);
    const double start = glm::dot(normal, from - origin);
    const double end = glm::dot(normal, to - origin);
    if (start * end > 0 || start == end) {
        return std::nullopt;
    }
    return MeshHit{start / (start - end), Vec3(glm::normalize(normal)), start > end};
}

}  // namespace

TriangleTree::TriangleTree(const Triangles& triangles, Shells wanted) {
    const std::vector<std::uint32_t> shells =
        wanted == Shells::found ? find_shells(triangles) : std::vector(triangles.indices.size() / 3, open_shell);
    faces_.reserve(shells.size());
    for (std::uint32_t i = 0; i < shells.size(); ++i) {
        const auto corner = [&](std::size_t n) { return triangles.points[triangles.indices[std::size_t{3} * i + n]]; };
        faces_.push_back({{corner(0), corner(1), corner(2)}, shells[i], i});
    }
    if (!faces_.empty()) {
        grow(0, static_cast<std::uint32_t>(faces_.size()));
    }
}

void TriangleTree::grow(std::uint32_t first, std::uint32_t count) {
    constexpr std::uint32_t most_in_a_leaf = 4;
    const std::span faces = std::span(faces_).subspan(first, count);
    Node node{faces[0].corners[0], faces[0].corners[0], first};
    for (const Face& face : faces) {
        for (const Vec3& corner : face.corners) {
            node.low = glm::min(node.low, corner);
            node.high = glm::max(node.high, corner);
        }
    }
    if (count <= most_in_a_leaf) {
        node.count = static_cast<std::uint16_t>(count);
        nodes_.push_back(node);
        return;
    }
    const Vec3 size = node.high - node.low;
    node.axis = size.x > size.z ? 0 : 2;
    node.axis = size.y > size[node.axis] ? 1 : node.axis;
    const std::uint32_t half = count / 2;
    std::ranges::nth_element(faces, faces.begin() + half, {}, [&](const Face& face) {
        return face.corners[0][node.axis] + face.corners[1][node.axis] + face.corners[2][node.axis];
    });
    const std::size_t index = nodes_.size();
    nodes_.push_back(node);
    grow(first, half);
    nodes_[index].first = static_cast<std::uint32_t>(nodes_.size());
    grow(first + half, count - half);
}

void TriangleTree::walk(Exact from, Exact to, const auto& visit) const {
    // Boxes are taken as a little larger than they are, so that rounding cannot hide a face at the rim of one.
    constexpr double margin = 1e-6;
    constexpr double least_step = 1e-30;
    const Exact way = to - from;
    const Exact inverse = 1.0 / glm::mix(way, Exact(least_step), glm::lessThan(glm::abs(way), Exact(least_step)));
    const Exact from_for_low = from + margin;
    const Exact from_for_high = from - margin;
    double limit = 1;
    // Each level halves the faces, and leaves one node waiting.
    std::array<std::uint32_t, 34> waiting{};
    for (std::size_t count = nodes_.empty() ? 0 : 1; count > 0;) {
        const std::uint32_t index = waiting[--count];
        const Node& node = nodes_[index];
        const Exact at_low = (Exact(node.low) - from_for_low) * inverse;
        const Exact at_high = (Exact(node.high) - from_for_high) * inverse;
        const Exact in = glm::min(at_low, at_high);
        const Exact out = glm::max(at_low, at_high);
        if (std::max({in.x, in.y, in.z, 0.0}) > std::min({out.x, out.y, out.z, limit})) {
            continue;
        }
        if (node.count == 0) {
            const bool lower_is_nearer = way[node.axis] > 0;
            waiting[count++] = lower_is_nearer ? node.first : index + 1;
            waiting[count++] = lower_is_nearer ? index + 1 : node.first;
            continue;
        }
        for (const Face& face : std::span(faces_).subspan(node.first, node.count)) {
            if (std::optional<MeshHit> hit = pierce(face.corners, from, to)) {
                hit->shell = face.shell;
                hit->triangle = face.triangle;
                limit = visit(*hit);
            }
        }
    }
}

std::optional<MeshHit> TriangleTree::first_entry(Exact from, Exact to) const {
    std::optional<MeshHit> first;
    walk(from, to, [&](const MeshHit& hit) {
        if ((hit.enters || hit.shell == open_shell) &&
            (!first || std::tie(hit.share, hit.triangle) < std::tie(first->share, first->triangle))) {
            first = hit;
        }
        return first ? first->share : 1;
    });
    return first;
}

std::vector<MeshHit> TriangleTree::all_hits(Exact from, Exact to) const {
    std::vector<MeshHit> hits;
    walk(from, to, [&](const MeshHit& hit) {
        hits.push_back(hit);
        return 1.0;
    });
    return hits;
}

void TriangleTree::each_piece(float widest, const std::function<void(const Extent&)>& visit) const {
    if (!nodes_.empty()) {
        each_piece_of(0, widest, visit);
    }
}

void TriangleTree::each_piece_of(std::uint32_t index, float widest,
                                 const std::function<void(const Extent&)>& visit) const {
    const Node& node = nodes_[index];
    if (node.count > 0 || node.high[node.axis] - node.low[node.axis] <= widest) {
        visit({node.low, node.high});
        return;
    }
    each_piece_of(index + 1, widest, visit);
    each_piece_of(node.first, widest, visit);
}

bool TriangleTree::hits_any(Exact from, Exact to, const std::function<bool(const MeshHit&)>& counts) const {
    bool found = false;
    walk(from, to, [&](const MeshHit& hit) {
        found = found || counts(hit);
        return found ? -1.0 : 1.0;
    });
    return found;
}

}  // namespace enfilade
