#include "features/hazards/hazards.hpp"

#include <algorithm>

#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/hazards/exhaustion.hpp"
#include "features/hazards/falls.hpp"

namespace enfilade {
namespace {

struct HazardWork {
    std::vector<EntityId> near;
    std::vector<Vec3> points;
};

/// Leaves the places at which the hazard reaches an entity: its highest point alone, if it is breathed.
void find_points(const World& world, const Hittables& hittables, EntityId entity, bool breathed,
                 std::vector<Vec3>& points) {
    const Vec3 feet = world.get<Transform>(entity).position;
    hittables.points_on(entity, feet + Vec3(0, breathed ? 1e3F : 0, 0), points);
    if (!breathed || points.empty()) {
        points.push_back(feet);
    } else if (entity == find_player(world)) {
        points.assign(1, eye_of(world, entity).position);
    } else {
        points.assign(1, Vec3(*std::ranges::max_element(points, {}, [](Vec3 point) { return point.y; })));
    }
}

Vec3 size_of(const World& world, EntityId entity, const Hazard& hazard) {
    const auto* block = world.find<Block>(entity);
    const auto* box = block != nullptr ? std::get_if<Box>(&block->shape) : nullptr;
    return hazard.size.value_or(box != nullptr ? box->size : Vec3(1));
}

bool is_due(const World& world, const Hazard& hazard) {
    return hazard.damage && world.tick() % to_ticks(hazard.period) == 0;
}

bool can_harm(const World& world, const Hazard& hazard, const Stats& stats) {
    return is_due(world, hazard) ||
           std::ranges::any_of(hazard.drains, [&](const auto& drain) { return stats.all.contains(drain.first); });
}

void harm(World& world, EntityId source, const Hazard& hazard, EntityId entity, Vec3 point) {
    for (const auto& [stat, rate] : hazard.drains) {
        std::ignore = change_stat(world, entity, stat, -rate * tick_seconds, source);
    }
    if (is_due(world, hazard)) {
        Random random = world.random(entity, "hazards").fork(handle_of(source));
        Damage damage = roll(*hazard.damage, random);
        damage.source = handle_of(source);
        damage.point = point;
        std::ignore = hurt(world, entity, damage);
    }
}

void run_hazards(World& world) {
    const Hittables hittables(world);
    auto& [near, points] = world.cache<HazardWork>();
    for (const auto [source, hazard] : world.each<Hazard>()) {
        const auto& place = world.get<Transform>(source);
        const Vec3 half = size_of(world, source, hazard) * glm::abs(place.scale) / 2.0F;
        if (Random random = world.random(source, "wisps");
            hazard.cue && random.chance(hazard.cue_rate * tick_seconds)) {
            const Vec3 share{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
            cue(world, {hazard.cue, place.position + place.rotation * (half * share)});
        }
        const auto is_inside = [&](Vec3 point) {
            return Extent{-half, half}.contains(glm::conjugate(place.rotation) * (point - place.position));
        };
        const Extent around = extent_of(HitBox{place.position, half * 2.0F, place.rotation});
        hittables.overlapping(around, near);
        for (const EntityId entity : near) {
            const auto* stats = world.find<Stats>(entity);
            if (entity == source || stats == nullptr || stats->died_at || !can_harm(world, hazard, *stats)) {
                continue;
            }
            // Feet that are inside settle it, and spare posing the body.
            if (const Vec3 feet = world.get<Transform>(entity).position; !hazard.breathed && is_inside(feet)) {
                harm(world, source, hazard, entity, feet);
                continue;
            }
            find_points(world, hittables, entity, hazard.breathed, points);
            const auto inside = std::ranges::find_if(points, is_inside);
            if (inside != points.end()) {
                harm(world, source, hazard, entity, *inside);
            }
        }
    }
}

}  // namespace

void Hazard::describe(Fields<Hazard>& fields) {
    using enum Quantity;
    fields.call("hazard", "A box that harms whatever has stats and a body: gas, water or fire.");
    fields.add("size", &Hazard::size, "It is centred on the object, and turns and scales with it. Unset: its block's.")
        .unit(length)
        .range(0.01, 1e5);
    fields.add("breathed", &Hazard::breathed, "Whether it is the head that must be inside.");
    fields.add("drains", &Hazard::drains, "What it takes from each stat in a second; a negative rate restores.")
        .range(-1e6, 1e6);
    fields.add("damage", &Hazard::damage, "Dealt once in each period.");
    fields.add("period", &Hazard::period, "Between one dose of damage and the next.").unit(time).range(0.02, 3600);
    fields.add("cue", &Hazard::cue, "Set off here and there inside it.");
    fields.add("cue_rate", &Hazard::cue_rate, "How often, on average.").unit(frequency).range(0, 60);
}

void hazards_feature(Registry& registry) {
    registry.component<Hazard>();
    registry.system(Phase::hurt, "run hazards", run_hazards);
    add_exhaustion(registry);
    add_falls(registry);
}

}  // namespace enfilade
