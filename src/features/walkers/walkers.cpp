#include "enfilade/features/walkers/walkers.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/walkers/moving.hpp"
#include "features/walkers/overlay.hpp"
#include "features/walkers/routes.hpp"
#include "features/walkers/ways.hpp"

namespace enfilade {
namespace {

Vec3 feet_of(const World& world, EntityId entity, const Walker& walker) {
    return world.get<Transform>(entity).position - Vec3(0, walker.hover, 0);
}

bool is_a_place(Vec3 point) {
    return glm::all(glm::lessThanEqual(glm::abs(point), Vec3(farthest_goal)));
}

/// Whether a walker that was blocked would only be so again.
bool is_still_blocked(const Route& route, Vec3 feet) {
    return route.walking == Walking::blocked && route.planned && glm::distance(*route.planned, route.goal) < 0.5F &&
           (route.corners.empty() || glm::distance(feet, route.corners.back()) < 5);
}

void take_shoves(World& world) {
    constexpr float fastest = 20;
    for (const Shoved& shoved : world.events<Shoved>()) {
        if (auto* walker = world.find<Walker>(shoved.entity)) {
            const auto* body = world.find<Body>(shoved.entity);
            const Vec2 change = on_plan(shoved.impulse) / (body != nullptr ? body->mass : walker->mass);
            const Vec2 reeling = walker->reeling + change;
            if (const float speed = glm::length(reeling); std::isfinite(speed)) {
                walker->reeling = reeling * (fastest / std::max(speed, fastest));
            }
        }
    }
}

void survey(World& world) {
    if (Ways* ways = Ways::of(world)) {
        ways->follow_gates(world);
    }
}

}  // namespace

void walk_to(World& world, EntityId entity, Vec3 goal, float within, bool run) {
    auto* walker = world.find<Walker>(entity);
    if (walker == nullptr) {
        return;
    }
    Route& route = walker->route;
    if (!is_a_place(goal)) {
        end_route(route, Walking::idle);
        return;
    }
    if (glm::distance(std::exchange(route.goal, goal), goal) > 0.5F) {
        route.detour = {};
    }
    route.within = within > 0 ? std::min(within, farthest_goal) : 0;
    route.run = run;
    const Vec3 feet = feet_of(world, entity, *walker);
    if (is_there(route, feet)) {
        end_route(route, Walking::arrived);
    } else if (!is_still_blocked(route, feet)) {
        route.walking = Walking::moving;
    }
}

void stop_walking(World& world, EntityId entity) {
    if (auto* walker = world.find<Walker>(entity)) {
        end_route(walker->route, Walking::idle);
    }
}

Walking walking_of(const World& world, EntityId entity) {
    // It keeps trying to get past those who stand in its way, but says that it cannot.
    constexpr float hopeless = 6;
    const auto* walker = world.find<Walker>(entity);
    if (walker == nullptr) {
        return Walking::idle;
    }
    const Walking walking = walker->route.walking;
    const bool is_held = walker->footwork.held_up > hopeless || walker->route.detour.barred;
    return walking == Walking::moving && is_held ? Walking::blocked : walking;
}

Vec3 velocity_of(const World& world, EntityId entity) {
    if (const auto* stance = world.find<Stance>(entity)) {
        return stance->velocity + stance->ground_velocity;
    }
    if (const auto* walker = world.find<Walker>(entity)) {
        return walker->velocity;
    }
    const auto* body = world.find<Body>(entity);
    return body != nullptr ? body->velocity : Vec3(0);
}

std::optional<Vec3> random_place_near(const World& world, EntityId entity, Vec3 centre, float radius, Random& random) {
    const auto* walker = world.find<Walker>(entity);
    Ways* ways = Ways::of(world);
    if (walker == nullptr || ways == nullptr || !is_a_place(Vec3(radius))) {
        return std::nullopt;
    }
    const Scout& scout = ways->scout(walker->radius);
    const std::optional<Foothold> foothold = find_foothold(scout, feet_of(world, entity, *walker), true);
    return foothold ? scout.random_place(*foothold, centre, radius, random) : std::nullopt;
}

std::vector<Vec3> path_between(const World& world, Vec3 from, Vec3 to) {
    std::vector<Vec3> corners;
    if (Ways* ways = Ways::of(world); ways != nullptr && is_a_place(to)) {
        const auto* player = world.find<Player>(find_player(world));
        Scout& scout = ways->scout(player != nullptr ? player->radius : 0);
        if (const std::optional<Foothold> foothold = find_foothold(scout, from, true)) {
            scout.find_path(*foothold, to, corners);
        }
    }
    return corners;
}

void walkers_feature(Registry& registry) {
    registry.part<Navigation>("level");
    registry.component<Walker>();
    registry.resource<OpenWays>();
    registry.prepare("prefab", check_walker);
    registry.prepare("level", prepare_navigation);
    registry.on_start(survey);
    registry.system(Phase::move, "move walkers", move_walkers);
    registry.system(Phase::clean_up, "shove walkers", take_shoves);
    add_navigation_overlay(registry);
}

}  // namespace enfilade
