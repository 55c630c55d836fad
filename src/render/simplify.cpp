#include "render/simplify.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "render/view.hpp"

namespace enfilade {
namespace {

/// A rough model's corners merge within this share of its size.
constexpr float rough_cell = 1.0F / 22;
/// A part shorter than this share of its model gets no box.
constexpr float least_box = 1.0F / 14;

struct Facet {
    std::array<Vec3, 3> corners;
    Vec3 color;

    /// As long as twice its area.
    [[nodiscard]] Vec3 normal() const { return glm::cross(corners[1] - corners[0], corners[2] - corners[0]); }
};

glm::vec4 texel_at(const Image* image, Vec2 uv) {
    if (image == nullptr || image->rgba.empty() || !std::isfinite(uv.x + uv.y)) {
        return glm::vec4(1);
    }
    const glm::ivec2 size(image->width, image->height);
    const glm::ivec2 at = glm::min(glm::ivec2(glm::fract(uv) * Vec2(size)), size - 1);
    const std::uint8_t* texel = &image->rgba.at(4 * ((static_cast<std::size_t>(at.y) * size.x) + at.x));
    return glm::vec4(texel[0], texel[1], texel[2], texel[3]) / 255.0F;
}

void add_facets(const Model::Piece& piece, std::vector<Facet>& facets) {
    const Mesh& mesh = piece.mesh;
    const Color paint = piece.material.color;
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const Vertex& a = mesh.vertices[mesh.indices[i]];
        const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
        const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
        const glm::vec4 texel = texel_at(piece.texture.get(), (a.uv + b.uv + c.uv) / 3.0F);
        const Facet facet{{a.position, b.position, c.position},
                          Vec3(texel) * Vec3(paint.r, paint.g, paint.b) * Vec3(a.color.r, a.color.g, a.color.b)};
        if (texel.a >= 0.5F && glm::length(facet.normal()) > 0) {
            facets.push_back(facet);
        }
    }
}

Bounds bounds_round(std::span<const Facet> facets, const glm::mat4& into) {
    Vec3 low(std::numeric_limits<float>::max());
    Vec3 high = -low;
    for (const Facet& facet : facets) {
        for (const Vec3 corner : facet.corners) {
            const Vec3 point = into * glm::vec4(corner, 1);
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }
    return {(low + high) / 2.0F, glm::max((high - low) / 2.0F, 1e-5F)};
}

/// How much a facet has to say about a part's colour: a large one more, and one that lies deep within hardly at all.
float prominence(const Facet& facet, const Bounds& bounds, const glm::mat4& into) {
    const Vec3 normal = glm::normalize(glm::mat3(into) * facet.normal());
    const Vec3 point = into * glm::vec4(facet.corners[0], 1);
    const float out = glm::dot(point - bounds.center, normal) / glm::dot(bounds.half, glm::abs(normal));
    return glm::length(facet.normal()) * std::pow(std::clamp(out, 0.1F, 1.0F), 4.0F);
}

/// Each cell of a grid becomes its outermost corner, so that nothing shrinks. Nothing is under two cells thick.
Mesh roughened(std::span<const Facet> facets, float cell) {
    struct Cluster {
        Vec3 position;
        Vec3 normal{0};
        glm::vec4 color{0};
    };
    const glm::mat4 same(1);
    const Bounds bounds = bounds_round(facets, same);
    const Vec3 cells = glm::clamp(glm::round(bounds.half * 2.0F / cell), 2.0F, 64.0F);
    const auto reach = [&](Vec3 point) { return glm::length((point - bounds.center) / bounds.half); };
    std::map<std::array<int, 3>, std::uint32_t> numbers;
    std::vector<Cluster> clusters;
    std::set<std::array<std::uint32_t, 3>> triangles;
    for (const Facet& facet : facets) {
        std::array<std::uint32_t, 3> corners{};
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 point = facet.corners.at(i);
            const glm::ivec3 at(glm::min(((point - bounds.center) / bounds.half + 1.0F) / 2.0F * cells, cells - 1.0F));
            const auto [entry, added] = numbers.try_emplace({at.x, at.y, at.z}, clusters.size());
            Cluster& cluster = added ? clusters.emplace_back(Cluster{point}) : clusters[entry->second];
            cluster.position = reach(point) > reach(cluster.position) ? point : cluster.position;
            cluster.normal += glm::normalize(facet.normal()) * prominence(facet, bounds, same);
            cluster.color += glm::vec4(facet.color, 1) * prominence(facet, bounds, same);
            corners.at(i) = entry->second;
        }
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]) {
            std::ranges::rotate(corners, std::ranges::min_element(corners));
            triangles.insert(corners);
        }
    }
    Mesh mesh;
    for (const Cluster& cluster : clusters) {
        const Vec3 color = Vec3(cluster.color) / cluster.color.a;
        const Vec3 normal = glm::length(cluster.normal) > 0 ? glm::normalize(cluster.normal) : Vec3(0, 1, 0);
        mesh.vertices.push_back({cluster.position, normal, Vec2(0), {color.r, color.g, color.b}});
    }
    for (const auto& corners : triangles) {
        mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    }
    return mesh;
}

/// Along the axes of `frame`, with eight corners that are lit as a rounded thing's would be.
Mesh boxed(std::span<const Facet> facets, const glm::mat4& frame, float least) {
    const glm::mat4 into = glm::inverse(frame);
    const Bounds bounds = bounds_round(facets, into);
    const Vec3 size = bounds.moved(frame).half * 2.0F;
    if (!(std::max({size.x, size.y, size.z}) >= least)) {
        return {};
    }
    glm::vec4 sum(0);
    for (const Facet& facet : facets) {
        sum += glm::vec4(facet.color, 1) * prominence(facet, bounds, into);
    }
    Mesh box;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 side = Vec3(corner % 2, corner / 2 % 2, corner / 4) * 2.0F - 1.0F;
        // Few parts fill their corners.
        box.vertices.push_back({bounds.center + side * bounds.half * 0.88F,
                                glm::normalize(side / bounds.half),
                                Vec2(0),
                                {sum.r / sum.a, sum.g / sum.a, sum.b / sum.a}});
    }
    box.indices = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                   2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    Mesh placed;
    append(placed, box, frame);
    return placed;
}

}  // namespace

Model simplified(const Model& model, Detail detail) {
    if (detail == Detail::full) {
        return model;
    }
    const Extent bounds = extent_of(model);
    const float size = glm::distance(bounds.min, bounds.max);
    Model simple{.nodes = model.nodes};
    std::map<std::uint32_t, std::vector<Facet>> plain;
    for (const Model::Piece& piece : model.pieces) {
        const bool special = piece.material.glow > 0 || piece.material.color.a < 1;
        std::vector<Facet> own;
        add_facets(piece, special ? own : plain[piece.node]);
        if (!own.empty()) {
            Material finish = piece.material;
            finish.color = {1, 1, 1, finish.color.a};
            simple.pieces.push_back(
                {roughened(own, size * rough_cell), finish, nullptr, piece.double_sided, piece.node});
        }
    }
    const bool sheer = detail == Detail::rough && std::ranges::any_of(model.pieces, &Model::Piece::double_sided);
    for (const auto& [node, facets] : plain) {
        if (facets.empty()) {
            continue;
        }
        const glm::mat4 frame = node == no_index ? glm::mat4(1) : model.nodes[node].frame;
        simple.pieces.push_back(
            {detail == Detail::boxes ? boxed(facets, frame, size * least_box) : roughened(facets, size * rough_cell),
             Material{.color = {1, 1, 1}}, nullptr, sheer, node});
    }
    return simple;
}

}  // namespace enfilade
