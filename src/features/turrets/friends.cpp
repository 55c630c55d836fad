#include "features/turrets/friends.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/limbs/cover.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/physics/physics.hpp"

namespace enfilade {
namespace {

/// In metres, beyond the gun's spread.
constexpr float berth = 0.3F;

bool crosses(const Extent& box, const LineOfFire& line, float length) {
    float first = 0;
    float last = length;
    for (int axis = 0; axis < 3; ++axis) {
        const float way = std::abs(line.direction[axis]) > 1e-9F ? line.direction[axis] : 1e-9F;
        const float one = (box.min[axis] - line.from[axis]) / way;
        const float other = (box.max[axis] - line.from[axis]) / way;
        first = std::max(first, std::min(one, other));
        last = std::min(last, std::max(one, other));
    }
    return first <= last;
}

Extent room_of(const World& world, EntityId walker) {
    const Vec3 feet = world.get<Transform>(walker).position;
    return world.physics().extent_of(walker).value_or(
        Extent{feet - Vec3(0.3F, 0, 0.3F), feet + Vec3(0.3F, 1.8F, 0.3F)});
}

bool is_in_line(const Emplacement& site, EntityId walker, const LineOfFire& line, float length, float round_speed) {
    const Extent room = room_of(site.world, walker);
    const float along = glm::dot(room.centre() - line.from, line.direction);
    const Vec3 step = velocity_of(site.world, walker) * (tick_seconds + (along / round_speed));
    const float margin = berth + (along * std::tan(site.gun.spread));
    return along > 0 &&
           crosses({glm::min(room.min, room.min + step) - margin, glm::max(room.max, room.max + step) + margin}, line,
                   length);
}

/// How far a round flies if it misses everyone.
float flight_to_cover(const Emplacement& site, const LineOfFire& line, EntityId player) {
    const Vec3 beyond = line.from + (line.direction * (line.distance + 1));
    const std::optional<RayHit> hit = first_cover(
        site.world, {beyond, beyond + (line.direction * site.reach()), handle_of(site.turret.target)}, player);
    return line.distance + 1 + (hit ? hit->distance : site.reach());
}

bool endangers_player(const Emplacement& site, EntityId player, const LineOfFire& line, AmmoId ammo, float speed) {
    const World& world = site.world;
    if (share_of_harm(world, site.entity, player) == 0) {
        return false;
    }
    if (const ExplosionId blast = world.content()[ammo].get<Warhead>().explosion) {
        const Vec3 burst = line.from + (line.direction * line.distance);
        if (glm::distance(room_of(world, player).nearest(burst), burst) <
            world.content()[blast].get<Blast>().radius + berth) {
            return true;
        }
    }
    return is_in_line(site, player, line, line.distance + site.reach(), speed) &&
           is_in_line(site, player, line, flight_to_cover(site, line, player), speed);
}

}  // namespace

bool endangers_friend(const Emplacement& site, const RayCaster& hittables, const LineOfFire& line) {
    const World& world = site.world;
    const Result<AmmoId> ammo = site.autoloader.belt.peek();
    if (!ammo) {
        return false;
    }
    const float speed =
        site.gun.fires == Delivery::ray ? 1e9F : projectile_of(world.content(), *ammo).flight().muzzle_velocity;
    const FactionId side = allegiance_of(world, site.entity).faction;
    const FactionTable& table = faction_table(world);
    for (const auto [entity, allegiance] : world.each<Allegiance>()) {
        if (entity == site.entity || !table.befriends(side, allegiance.faction) || is_dead(world, entity)) {
            continue;
        }
        const bool is_player = world.find<Player>(entity) != nullptr;
        if (((is_player || world.find<Walker>(entity) != nullptr) &&
             is_in_line(site, entity, line, line.distance, speed)) ||
            (is_player && endangers_player(site, entity, line, *ammo, speed))) {
            return true;
        }
    }
    const std::optional<RayHit> hit =
        hittables.first_hit({line.from, line.from + (line.direction * line.distance), handle_of(site.entity)});
    return hit && !is_dead(world, EntityId{hit->handle}) &&
           attitude_of(world, site.entity, EntityId{hit->handle}) == Attitude::befriend;
}

}  // namespace enfilade
