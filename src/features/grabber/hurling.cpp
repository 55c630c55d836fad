#include <algorithm>

#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/grabber/parts.hpp"

namespace enfilade {
namespace {

constexpr float least_hurting_speed = 4;

struct HurlingWork {
    std::vector<EntityId> near;
    std::vector<Vec3> points;
};

/// Before physics moves it, since what is solid would have stopped it by then. Most who walk are not solid at all.
void strike_with_props(World& world) {
    const Hittables hittables(world);
    auto& [near, points] = world.cache<HurlingWork>();
    for (auto [prop, hurled] : world.each<Hurled>()) {
        const auto* body = world.find<Body>(prop);
        const std::optional<Extent> extent = world.physics().extent_of(prop);
        if (body == nullptr || !extent || glm::length(body->velocity) < least_hurting_speed) {
            world.remove<Hurled>(prop);
            continue;
        }
        // From the collider that would stop it to the limbs within.
        constexpr float girth = 0.25F;
        const Vec3 step = body->velocity * tick_seconds;
        const Extent swept{extent->min + glm::min(step, 0.0F) - girth, extent->max + glm::max(step, 0.0F) + girth};
        hittables.overlapping(swept, near);
        for (const EntityId victim : near) {
            if (victim == prop || victim == hurled.by || world.find<Stats>(victim) == nullptr ||
                std::ranges::find(hurled.struck, victim) != hurled.struck.end()) {
                continue;
            }
            hittables.points_on(victim, extent->centre(), points);
            const auto point = std::ranges::find_if(points, [&](Vec3 each) {
                const std::optional<RayHit> hit = hittables.first_hit({extent->centre(), each, handle_of(prop)});
                return hit ? hit->handle == handle_of(victim) && swept.contains(hit->point) : swept.contains(each);
            });
            if (point == points.end()) {
                continue;
            }
            hurled.struck.push_back(victim);
            Random random = world.random(prop, "hurling").fork(handle_of(victim));
            Damage damage = roll(hurled.damage, random);
            damage.source = handle_of(hurled.by);
            damage.point = *point;
            damage.direction = glm::normalize(body->velocity);
            std::ignore = hurt(world, victim, damage);
            if (!world.physics().extent_of(victim)) {
                shove(world, victim, body->velocity * body->mass / 2.0F, *point);
            }
        }
    }
}

}  // namespace

void add_hurling(Registry& registry) {
    registry.state<Hurled>();
    registry.system(Phase::move, "strike with launched props", strike_with_props);
}

}  // namespace enfilade
