#include <algorithm>

#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/spawners/parts.hpp"

namespace enfilade {
namespace {

constexpr int tries = 4;
/// How far under its box a spawner looks for ground.
constexpr float deepest = 50;
/// Room is sought above this, so that a slope or a kerb is not in the way.
constexpr float knee = 0.4F;

/// It looks past walkers and loose things, so that nobody is stood on a dropped gun.
std::optional<Vec3> ground_under(const World& world, EntityId site, Vec3 point, float depth) {
    Segment down{point, point - Vec3(0, depth, 0), handle_of(site)};
    for (int layer = 0; layer < 8; ++layer) {
        const std::optional<RayHit> hit = world.physics().first_hit(down);
        if (!hit) {
            break;
        }
        if (const auto* body = world.find<Body>(EntityId{hit->handle});
            body == nullptr || body->motion == Motion::driven) {
            return hit->point;
        }
        down = {hit->point, down.to, hit->handle};
    }
    return std::nullopt;
}

/// Physics knows nothing of a walker that has no body.
bool is_walker_at(const World& world, EntityId site, Vec3 feet, float radius) {
    for (const auto [entity, walker] : world.each<Walker>()) {
        const Vec3 its_feet = world.get<Transform>(entity).position - Vec3(0, walker.hover, 0);
        if (entity != site && glm::distance(its_feet, feet) < radius + walker.radius && !is_dead(world, entity)) {
            return true;
        }
    }
    return false;
}

bool has_room(const World& world, EntityId site, Vec3 feet, float radius, std::span<const Vec3> taken) {
    const auto crowds = [&](Vec3 other) { return glm::distance(other, feet) < 2 * radius; };
    return radius == 0 || (std::ranges::none_of(taken, crowds) && !is_walker_at(world, site, feet, radius) &&
                           world.physics().has_room({site, feet + Vec3(0, knee, 0), std::max(radius, 0.15F), 1}));
}

}  // namespace

Vacancy find_place(const World& world, EntityId self, const Spawner& spawner, std::span<const Vec3> taken,
                   Random& random) {
    bool has_ground = false;
    for (int i = 0; i < tries; ++i) {
        const EntityId site = spawner.at.empty() ? self : world.placed(spawner.at[random.below(spawner.at.size())]);
        const auto* centre = world.find<Transform>(site);
        if (centre == nullptr) {
            continue;
        }
        const Vec3 share{random.between(-1, 1), spawner.on_ground ? 1 : random.between(-1, 1), random.between(-1, 1)};
        Vec3 point = centre->position + centre->rotation * (share * spawner.area / 2.0F);
        if (spawner.on_ground) {
            const std::optional<Vec3> ground = ground_under(world, site, point, spawner.area.y + deepest);
            if (!ground) {
                continue;
            }
            point = *ground;
        }
        has_ground = true;
        if (has_room(world, site, point, spawner.room, taken)) {
            return {Transform{point, facing(yaw_of(forward(centre->rotation)))}, true};
        }
    }
    return {std::nullopt, has_ground};
}

}  // namespace enfilade
