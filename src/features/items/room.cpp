#include "features/items/room.hpp"

#include <algorithm>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/physics/physics.hpp"

namespace enfilade {
namespace {

constexpr float deepest_step_down = 3;

/// Where creatures will stand once the phase ends, since physics does not know of them yet.
struct Claims {
    struct Claim {
        Vec3 feet;
        float radius;
    };
    std::vector<Claim> all;
    /// Once this exists, so do the others, and nothing is left that a save would have to hold.
    EntityId last = EntityId::none;
    Tick tick = -1;
};

Extent bounds_of(const Shape& shape) {
    Extent bounds{Vec3(std::numeric_limits<float>::max()), Vec3(std::numeric_limits<float>::lowest())};
    for (const Vertex& vertex : make_mesh(shape).vertices) {
        bounds = {glm::min(bounds.min, vertex.position), glm::max(bounds.max, vertex.position)};
    }
    return bounds;
}

/// The floor under a spot that can be seen from `centre`, if the figure fits there.
std::optional<Vec3> floor_for(const World& world, EntityId source, Figure figure, Vec3 centre, Vec3 spot) {
    const Physics& physics = world.physics();
    if (physics.first_hit({centre, spot, handle_of(source)})) {
        return std::nullopt;
    }
    const std::optional<RayHit> floor =
        physics.first_hit({spot, spot - Vec3(0, deepest_step_down, 0), handle_of(source)});
    if (!floor || floor->normal.y < 0.7F) {
        return std::nullopt;
    }
    // On a slope, the rim of the figure is higher than its middle.
    const float slope = std::sqrt(std::max(0.0F, 1 - (floor->normal.y * floor->normal.y))) / floor->normal.y;
    figure.feet = floor->point + Vec3(0, 0.02F + (figure.radius * slope), 0);
    return physics.has_room(figure) ? std::optional(floor->point) : std::nullopt;
}

std::optional<Vec3> search_floor(const World& world, EntityId source, const Figure& figure, const Claims& claims) {
    constexpr int rings = 12;
    const Vec3 centre = centre_of(world, source);
    const float front = yaw_of(forward(world.get<Transform>(source).rotation));
    const std::optional<Extent> extent = world.physics().extent_of(source);
    const float beside = extent ? std::min(extent->max.x - extent->min.x, extent->max.z - extent->min.z) / 2 : 0;
    for (int ring = 0; ring < rings; ++ring) {
        const float distance = beside + (static_cast<float>(ring + 1) * (figure.radius + 0.05F));
        const int spots = 8 + (4 * ring);
        for (int i = 0; i < spots; ++i) {
            const float yaw = front + (2 * pi * static_cast<float>(i) / static_cast<float>(spots));
            const Vec3 spot = centre + (forward(facing(yaw)) * distance);
            const bool is_claimed = std::ranges::any_of(claims.all, [&](const Claims::Claim& claim) {
                return std::hypot(claim.feet.x - spot.x, claim.feet.z - spot.z) < claim.radius + figure.radius;
            });
            if (const auto feet = is_claimed ? std::nullopt : floor_for(world, source, figure, centre, spot)) {
                return feet;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Extent bounds_within(const Content& content, const Collider* collider, const Block* block,
                     const Appearance* appearance) {
    Extent bounds;
    if (collider != nullptr && collider->shape) {
        bounds = bounds_of(*collider->shape);
    } else if (block != nullptr) {
        bounds = bounds_of(block->shape);
    } else if (appearance != nullptr) {
        const Extent model = extent_of(*content[appearance->model].prepared<Model>());
        bounds = {model.min, model.max};
    }
    const Vec3 offset = collider != nullptr ? collider->offset : Vec3(0);
    return {bounds.min + offset, bounds.max + offset};
}

Extent bounds_within(const World& world, EntityId entity) {
    return bounds_within(world.content(), world.find<Collider>(entity), world.find<Block>(entity),
                         world.find<Appearance>(entity));
}

Vec3 reach_toward(const World& world, EntityId source, Vec3 from, Vec3 to, float margin) {
    const float length = glm::distance(from, to);
    if (length < 1e-4F) {
        return from;
    }
    const Vec3 way = (to - from) / length;
    const std::optional<RayHit> hit = world.physics().first_hit({from, to + (way * margin), handle_of(source)});
    return hit ? from + (way * std::clamp(hit->distance - margin, 0.0F, length)) : to;
}

Vec3 clear_of_walls(const World& world, EntityId source, Vec3 point, float radius) {
    for (const Vec3 axis : {Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(0, 1, 0)}) {
        const auto free_along = [&](Vec3 way) {
            const auto hit = world.physics().first_hit({point, point + (way * (2 * radius)), handle_of(source)});
            return hit ? hit->distance : 2 * radius;
        };
        const float ahead = free_along(axis);
        const float behind = free_along(-axis);
        point += axis * (ahead + behind < 2 * radius
                             ? (ahead - behind) / 2
                             : std::clamp(0.0F, radius - behind, std::max(radius - behind, ahead - radius)));
    }
    return point;
}

namespace {

Transform standing_room(const World& world, EntityId source, const Definition& prefab, Claims& claims) {
    Transform place = prefab.get<Transform>();
    const Extent bounds =
        bounds_within(world.content(), prefab.find<Collider>(), prefab.find<Block>(), prefab.find<Appearance>());
    const Vec3 size = (bounds.max - bounds.min) * glm::abs(place.scale);
    const Figure figure{.radius = std::max(0.1F, std::max(size.x, size.z) / 2), .height = std::max(0.2F, size.y)};

    const Vec3 centre = centre_of(world, source);
    const std::optional<Extent> extent = world.physics().extent_of(source);
    const Vec3 top(centre.x, extent ? extent->max.y : centre.y, centre.z);
    const std::optional<Vec3> floor = search_floor(world, source, figure, claims);
    if (!floor && !world.physics().first_hit({top, centre - Vec3(0, deepest_step_down, 0), handle_of(source)})) {
        place.position = world.get<Transform>(source).position;
        return place;
    }
    const Vec3 feet = floor.value_or(top);
    claims.all.push_back({feet, figure.radius});
    place.position = feet - Vec3(0, bounds.min.y * place.scale.y, 0);
    place.rotation = facing(yaw_of(floor ? feet - centre : forward(world.get<Transform>(source).rotation)));
    return place;
}

}  // namespace

EntityId spawn_beside(World& world, EntityId source, PrefabId prefab, Vec3& position) {
    auto& claims = world.cache<Claims>();
    if (std::exchange(claims.tick, world.tick()) != world.tick() || world.exists(claims.last)) {
        claims.all.clear();
    }
    const Transform place = standing_room(world, source, world.content()[prefab], claims);
    position = place.position;
    return claims.last = world.spawn(prefab, place);
}

}  // namespace enfilade
