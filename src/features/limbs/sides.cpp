#include "features/limbs/sides.hpp"

#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

/// In the entity's own space, if that is the shape in which it is solid.
std::optional<Extent> solid_box_of(const World& world, EntityId entity) {
    const auto* collider = world.find<Collider>(entity);
    const Box* box = nullptr;
    if (collider != nullptr && collider->shape) {
        box = std::get_if<Box>(&*collider->shape);
    } else if (const auto* block = world.find<Block>(entity)) {
        box = std::get_if<Box>(&block->shape);
    }
    const Vec3 middle = collider != nullptr ? collider->offset : Vec3(0);
    return box != nullptr ? std::optional(Extent{middle - box->size / 2.0F, middle + box->size / 2.0F}) : std::nullopt;
}

/// A round or turned thing does not fill its extent, so level rays feel for it: straight in, then toward its middle.
Vec3 feel_for(const World& world, EntityId entity, const Extent& extent, Vec3 from) {
    constexpr float knee = 0.5F;
    constexpr float depth = 0.5F;
    const Vec3 nearest = extent.nearest(from);
    const Vec3 inset = glm::min((extent.max - extent.min) / 2.0F, depth);
    const Vec3 within = Extent{extent.min + inset, extent.max - inset}.nearest(from + Vec3(0, knee, 0));
    for (const Vec3 goal : {within, extent.centre()}) {
        const std::optional<RayHit> hit =
            world.physics().first_hit({{from.x, within.y, from.z}, {goal.x, within.y, goal.z}});
        if (hit && hit->handle == handle_of(entity)) {
            return {hit->point.x, nearest.y, hit->point.z};
        }
    }
    return nearest;
}

}  // namespace

std::optional<Vec3> near_side_of(const World& world, EntityId entity, Vec3 from) {
    const std::optional<Extent> box = solid_box_of(world, entity);
    if (const auto* body = world.find<Body>(entity); !box && body != nullptr && body->motion == Motion::walking) {
        return std::nullopt;
    }
    const std::optional<Extent> extent = world.physics().extent_of(entity);
    if (!extent) {
        return std::nullopt;
    }
    if (!box) {
        return feel_for(world, entity, *extent, from);
    }
    const auto& place = world.get<Transform>(entity);
    const Vec3 local = glm::conjugate(place.rotation) * (from - place.position) / place.scale;
    return box->contains(local) ? from : place.apply(box->nearest(local));
}

}  // namespace enfilade
