#include "features/weapons/blows.hpp"

#include <algorithm>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/limbs/sides.hpp"

namespace enfilade {
namespace {

struct Aimed {
    WeaponId weapon;
    Blow blow;
    /// How many things it meets.
    std::size_t hits = 0;
};

struct BlowWork {
    /// Empty outside `Phase::fire`, so there is nothing to save.
    std::vector<Aimed> aimed;
    std::vector<RayHit> all_hits;
    std::vector<EntityId> near;
    std::vector<Vec3> points;
    std::vector<RayHit> hits;
};

/// Scenery and the dead are met only by the middle of a blow, so that they never take a victim's place.
bool is_victim(const World& world, EntityId entity) {
    const auto* body = world.find<Body>(entity);
    return (world.find<Stats>(entity) != nullptr && !is_dead(world, entity)) ||
           (body != nullptr && body->motion == Motion::loose);
}

Vec3 way_to(const RayHit& hit, const Blow& blow) {
    return hit.point != blow.origin ? glm::normalize(hit.point - blow.origin) : blow.direction;
}

/// Walkers keep apart as circles, so one may stand within the end of a long one, where no ray finds it.
std::optional<RayHit> hit_from_within(const World& world, const Blow& blow, std::span<const EntityId> near) {
    for (const EntityId entity : near) {
        const auto* body = world.find<Body>(entity);
        if (body != nullptr && body->motion == Motion::walking && static_cast<Handle>(entity) != blow.attacker &&
            is_victim(world, entity) && near_side_of(world, entity, blow.origin) == blow.origin &&
            glm::dot(world.get<Transform>(entity).position - blow.origin, blow.direction * Vec3(1, 0, 1)) > 0) {
            return RayHit{.point = blow.origin, .normal = -blow.direction, .handle = static_cast<Handle>(entity)};
        }
    }
    return std::nullopt;
}

void find_hits(const World& world, const Hittables& hittables, const Melee& melee, const Blow& blow, BlowWork& work) {
    const std::optional<RayHit> ahead = hit_ahead(melee, blow, hittables);
    work.hits.clear();
    if (ahead && is_victim(world, EntityId{ahead->handle})) {
        work.hits.push_back(*ahead);
        if (melee.most_victims == 1) {
            return;
        }
    }
    hittables.overlapping({blow.origin - melee.reach, blow.origin + melee.reach}, work.near);
    for (const EntityId entity : work.near) {
        const auto handle = static_cast<Handle>(entity);
        if (handle != blow.attacker && (!ahead || ahead->handle != handle) && is_victim(world, entity)) {
            hittables.points_on(entity, blow.origin, work.points);
            if (const std::optional<RayHit> hit = hit_on(melee, blow, handle, work.points, hittables)) {
                work.hits.push_back(*hit);
            }
        }
    }
    std::ranges::sort(work.hits, {}, [&](const RayHit& hit) {
        return std::pair(-glm::dot(way_to(hit, blow), blow.direction), hit.handle);
    });
    work.hits.resize(std::min<std::size_t>(work.hits.size(), melee.most_victims));
    if (!work.hits.empty()) {
        return;
    }
    if (const std::optional<RayHit> within = hit_from_within(world, blow, work.near)) {
        work.hits.push_back(*within);
    } else if (ahead) {
        work.hits.push_back(*ahead);
    }
}

void land(World& world, const Aimed& aimed, std::span<const RayHit> hits) {
    const Content& content = world.content();
    const auto& melee = content[aimed.weapon].get<Melee>();
    const auto& cues = content[aimed.weapon].get<WeaponCues>();
    const EntityId attacker{aimed.blow.attacker};
    Random random = world.random(attacker, "blows");
    for (const RayHit& hit : hits) {
        const EntityId entity{hit.handle};
        Damage damage = roll(melee.damage, random);
        damage.source = aimed.blow.attacker;
        damage.point = hit.point;
        damage.direction = way_to(hit, aimed.blow);
        world.emit(Struck{attacker, aimed.weapon, entity, hit.point, hit.part});
        const bool soft = world.find<Stats>(entity) != nullptr;
        cue(world, {soft ? cues.hit : cues.glance, hit.point, hit.normal, entity});
        if (soft && hit.surface) {
            cue(world, {content[hit.surface].get<ImpactEffects>().stop, hit.point, hit.normal, entity});
        }
        // Content's ranges keep the amount within what `hurt` takes.
        static_cast<void>(hurt(world, entity, damage, hit.part));
        if (soft || world.find<Body>(entity) != nullptr) {
            constexpr float most_speed = 8;
            shove(world, entity, damage.direction * melee.shove, hit.point, most_speed);
        }
    }
}

}  // namespace

void aim_blow(World& world, WeaponId weapon, const Blow& blow) {
    world.cache<BlowWork>().aimed.push_back({weapon, blow});
}

void land_blows(World& world) {
    auto& work = world.cache<BlowWork>();
    if (work.aimed.empty()) {
        return;
    }
    work.all_hits.clear();
    const Hittables hittables(world);
    for (Aimed& aimed : work.aimed) {
        find_hits(world, hittables, world.content()[aimed.weapon].get<Melee>(), aimed.blow, work);
        aimed.hits = work.hits.size();
        work.all_hits.insert(work.all_hits.end(), work.hits.begin(), work.hits.end());
    }
    std::span<const RayHit> hits = work.all_hits;
    for (const Aimed& aimed : work.aimed) {
        land(world, aimed, hits.first(aimed.hits));
        hits = hits.subspan(aimed.hits);
    }
    work.aimed.clear();
}

}  // namespace enfilade
