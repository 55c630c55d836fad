#include <algorithm>

#include "content/models/facets.hpp"
#include "content/models/outline.hpp"

namespace enfilade {
namespace {

/// The box's section at a height, as eight corners. At the top and bottom faces they meet in pairs.
std::vector<Vec3> box_ring(const Box& box, float y, float bevel, bool is_face) {
    const float share = y / box.size.y + 0.5F;
    const Vec2 bottom = Vec2(box.size.x, box.size.z) / 2.0F;
    const Vec2 top = bottom * box.taper;
    const Vec2 half = glm::mix(bottom, top, share);
    // Narrowing the bevel evenly toward a small top keeps the box convex.
    const Vec2 inner = glm::mix(bottom - bevel, top - std::min({bevel, top.x, top.y}), share);
    const Vec2 outer = is_face ? inner : half;
    std::vector<Vec3> ring{{inner.x, y, outer.y},  {outer.x, y, inner.y},   {outer.x, y, -inner.y},
                           {inner.x, y, -outer.y}, {-inner.x, y, -outer.y}, {-outer.x, y, -inner.y},
                           {-outer.x, y, inner.y}, {-inner.x, y, outer.y}};
    for (Vec3& corner : ring) {
        corner += Vec3(box.lean.x, 0, box.lean.y) * share;
    }
    return ring;
}

std::vector<Vec3> side_ring(const Outline& outline, float x) {
    std::vector<Vec3> ring;
    for (const Vec2 corner : outline) {
        ring.emplace_back(x, corner.y, corner.x);
    }
    return ring;
}

/// `face` is the outline as it is at the two sides, once bevelled. Both are counter-clockwise as seen from -X.
Mesh extrude(const Outline& outline, const Outline& face, std::span<const Corners> triangles, float width,
             float bevel) {
    const float half = width / 2;
    const std::array rings{side_ring(face, half), side_ring(outline, half - bevel), side_ring(outline, bevel - half),
                           side_ring(face, -half)};
    Mesh mesh = mesh_with_room((3 * outline.size()) + (2 * triangles.size()));
    for (std::size_t i = 1; i < rings.size(); ++i) {
        add_band(mesh, rings[i - 1], rings[i]);
    }
    for (const auto& [a, b, c] : triangles) {
        add_face(mesh, {rings.front()[c], rings.front()[b], rings.front()[a]});
        add_face(mesh, {rings.back()[a], rings.back()[b], rings.back()[c]});
    }
    return mesh;
}

}  // namespace

Mesh mesh_of(const Box& box) {
    const float bevel = std::min(box.bevel, 0.49F * std::min({box.size.x, box.size.y, box.size.z}));
    const float half = box.size.y / 2;
    const std::array rings{box_ring(box, -half, bevel, true), box_ring(box, bevel - half, bevel, false),
                           box_ring(box, half - bevel, bevel, false), box_ring(box, half, bevel, true)};
    Mesh mesh = mesh_with_room(26);
    add_face(mesh, {rings.front().rbegin(), rings.front().rend()});
    for (std::size_t i = 1; i < rings.size(); ++i) {
        add_band(mesh, rings[i - 1], rings[i]);
    }
    add_face(mesh, rings.back());
    return mesh;
}

Mesh mesh_of(const Stairs& stairs) {
    const auto at = [&](int back, int up) {
        const Vec2 share = Vec2(back, up) / static_cast<float>(stairs.steps);
        return Vec2(0.5F - share.x, share.y - 0.5F) * Vec2(stairs.size.z, stairs.size.y);
    };
    Outline outline{at(stairs.steps, 0), at(0, 0)};
    for (int step = 0; step < stairs.steps; ++step) {
        outline.insert(outline.end(), {at(step, step + 1), at(step + 1, step + 1)});
    }
    // Every corner can be seen from the one under the top step.
    std::vector<Corners> fan;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        fan.push_back({0, i - 1, i});
    }
    return extrude(outline, outline, fan, stairs.size.x, 0);
}

Mesh mesh_of(const Ramp& ramp) {
    const Vec3 half = ramp.size / 2.0F;
    const Outline outline{{-half.z, -half.y}, {half.z, -half.y}, {-half.z, half.y}};
    return extrude(outline, outline, std::vector<Corners>{{0, 1, 2}}, ramp.size.x, 0);
}

Mesh mesh_of(const Prism& prism) {
    const Outline outline = tidied(prism.outline);
    Outline face = outline;
    const float bevel = inset(face, std::min(prism.bevel, 0.49F * prism.width));
    return extrude(outline, face, triangulate(face), prism.width, bevel);
}

}  // namespace enfilade
