#include "features/turrets/friends.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/physics/physics.hpp"
#include "features/limbs/cover.hpp"
#include "world/parallel.hpp"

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

Passers::Passer passer_of(const World& world, EntityId entity) {
    return {entity, room_of(world, entity), velocity_of(world, entity)};
}

bool is_in_line(const Emplacement& site, const Passers::Passer& passer, const LineOfFire& line, float length,
                float round_speed) {
    const Extent& room = passer.room;
    const float along = glm::dot(room.centre() - line.from, line.direction);
    const Vec3 step = passer.velocity * (tick_seconds + (along / round_speed));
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
    const Passers::Passer passer = passer_of(world, player);
    return is_in_line(site, passer, line, line.distance + site.reach(), speed) &&
           is_in_line(site, passer, line, flight_to_cover(site, line, player), speed);
}

}  // namespace

void Passers::gather(const World& world) {
    if (std::exchange(gathered_, true)) {
        return;
    }
    const Rows<const Walker> rows = world.each<Walker>();
    walkers_.resize(rows.size());
    places_.resize(rows.size());
    constexpr std::size_t grain = 128;
    each_in_parallel(world, rows.size(), grain, [&](std::size_t row) {
        walkers_[row] = passer_of(world, rows[row].id);
        places_[row] = {walkers_[row].room.centre(), walkers_[row].room.centre()};
    });
    most_speed_ = 0;
    most_size_ = 0;
    for (const Passer& walker : walkers_) {
        most_speed_ = std::max(most_speed_, glm::length(walker.velocity));
        most_size_ = std::max(most_size_, glm::distance(walker.room.min, walker.room.max));
    }
    constexpr float least_cell = 4;
    grid_.build(places_, least_cell);
}

Extent Passers::surroundings_of(const Emplacement& site, const LineOfFire& line, float round_speed) const {
    // How far a walker's middle may be from the line: a fixed part, and one that grows with the way along it.
    constexpr float diagonal = 1.75F;
    const float fixed = most_size_ + (diagonal * berth) + (most_speed_ * tick_seconds);
    const float growth = (diagonal * std::abs(std::tan(site.gun.spread))) + (most_speed_ / round_speed);
    const float apart = growth < 0.9F ? (fixed + (growth * line.distance)) / (1 - growth) : 1e9F;
    const Vec3 end = line.from + (line.direction * line.distance);
    return {glm::min(line.from, end) - apart, glm::max(line.from, end) + apart};
}

bool Passers::endangers_friend(const Emplacement& site, const RayCaster& hittables, const LineOfFire& line) {
    const World& world = site.world;
    const Result<AmmoId> ammo = site.autoloader.belt.peek();
    if (!ammo) {
        return false;
    }
    const float speed =
        site.gun.fires == Delivery::ray ? 1e9F : projectile_of(world.content(), *ammo).flight().muzzle_velocity;
    const FactionId side = allegiance_of(world, site.entity).faction;
    const FactionTable& table = faction_table(world);
    const auto is_friend = [&](EntityId entity) {
        const auto* allegiance = world.find<Allegiance>(entity);
        return allegiance != nullptr && entity != site.entity && table.befriends(side, allegiance->faction) &&
               !is_dead(world, entity);
    };
    for (const auto [entity, player] : world.each<Player>()) {
        if (is_friend(entity) && (is_in_line(site, passer_of(world, entity), line, line.distance, speed) ||
                                  endangers_player(site, entity, line, *ammo, speed))) {
            return true;
        }
    }
    gather(world);
    bool found = false;
    grid_.each_within(surroundings_of(site, line, speed), [&](std::uint32_t index) {
        const Passer& walker = walkers_[index];
        found = found || (is_friend(walker.entity) && is_in_line(site, walker, line, line.distance, speed));
    });
    if (found) {
        return true;
    }
    const std::optional<RayHit> hit =
        hittables.first_hit({line.from, line.from + (line.direction * line.distance), handle_of(site.entity)});
    return hit && !is_dead(world, EntityId{hit->handle}) &&
           attitude_of(world, site.entity, EntityId{hit->handle}) == Attitude::befriend;
}

}  // namespace enfilade
