#include "editor/scene/surveyor.hpp"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace enfilade::editor {
namespace {

/// `way` need not be of unit length, here and below: distances are counted in it.
bool crosses(const Extent& box, Vec3 origin, Vec3 way, float limit) {
    const Vec3 low = (box.min - 1e-3F - origin) / way;
    const Vec3 high = (box.max + 1e-3F - origin) / way;
    const Vec3 enters = glm::min(low, high);
    const Vec3 leaves = glm::max(low, high);
    return std::max({enters.x, enters.y, enters.z, 0.0F}) <= std::min({leaves.x, leaves.y, leaves.z, limit});
}

float distance_to(const Mesh& mesh, Vec3 origin, Vec3 way, float limit) {
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[i + which]].position; };
        Vec2 shares(0);
        if (float distance = 0;
            glm::intersectRayTriangle(origin, way, corner(0), corner(1), corner(2), shares, distance) && distance > 0) {
            limit = std::min(limit, distance);
        }
    }
    return limit;
}

}  // namespace

Extent joined(const Extent& a, const Extent& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

Extent placed_extent(const Extent& extent, const Transform& place) {
    Extent whole{place.apply(extent.min), place.apply(extent.min)};
    for (unsigned corner = 1; corner < 8; ++corner) {
        const Vec3 point =
            place.apply(glm::mix(extent.min, extent.max, glm::bvec3(corner & 1U, corner & 2U, corner & 4U)));
        whole = joined(whole, {point, point});
    }
    return whole;
}

void Surveyor::each_mesh(const World& world, EntityId entity,
                         const std::function<void(const Mesh&, const Extent&)>& visit) {
    const auto offer = [&](const Mesh& mesh) {
        if (mesh.vertices.empty()) {
            return;
        }
        const auto [entry, is_new] = extents_.try_emplace(&mesh, mesh.vertices[0].position, mesh.vertices[0].position);
        for (std::size_t i = 1; is_new && i < mesh.vertices.size(); ++i) {
            entry->second = joined(entry->second, {mesh.vertices[i].position, mesh.vertices[i].position});
        }
        visit(mesh, entry->second);
    };
    if (const auto* block = world.find<Block>(entity)) {
        offer(*props_.mesh_of(entity, block->shape));
    }
    if (const auto* appearance = world.find<Appearance>(entity); appearance != nullptr && appearance->model) {
        const Model& model = *world.content()[appearance->model].prepared<Model>();
        for (const Model::Piece& piece : model.pieces) {
            if (appearance->shows(model, piece.node)) {
                offer(piece.mesh);
            }
        }
    }
}

std::optional<Surveyor::Found> Surveyor::pick(const World& world, const Ray& ray, std::span<const EntityId> ignored) {
    std::optional<Found> found;
    float nearest = 1e5F;
    for (const auto [each, place] : world.each<Transform>()) {
        const EntityId entity = each;
        if (std::ranges::find(ignored, entity) != ignored.end()) {
            continue;
        }
        const Vec3 origin = glm::conjugate(place.rotation) * (ray.origin - place.position) / place.scale;
        const Vec3 way = glm::conjugate(place.rotation) * ray.way / place.scale;
        each_mesh(world, entity, [&](const Mesh& mesh, const Extent& box) {
            if (const float distance =
                    crosses(box, origin, way, nearest) ? distance_to(mesh, origin, way, nearest) : nearest;
                distance < nearest) {
                nearest = distance;
                found = Found{entity, ray.at(distance)};
            }
        });
    }
    return found;
}

std::optional<Extent> Surveyor::own_extent(const World& world, EntityId entity) {
    std::optional<Extent> whole;
    each_mesh(world, entity,
              [&](const Mesh& /*mesh*/, const Extent& box) { whole = joined(whole.value_or(box), box); });
    return whole;
}

Extent Surveyor::extent(const World& world, EntityId entity) {
    const auto& place = world.get<Transform>(entity);
    const std::optional<Extent> own = own_extent(world, entity);
    return own ? placed_extent(*own, place) : Extent{place.position - Vec3(1, 0, 1), place.position + Vec3(1, 2, 1)};
}

}  // namespace enfilade::editor
