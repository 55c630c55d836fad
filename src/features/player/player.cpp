#include "enfilade/features/player/player.hpp"

#include <algorithm>

#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/travel.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/grabber/grabber.hpp"
#include "features/player/walking.hpp"

namespace enfilade {
namespace {

/// Below the top of the head.
constexpr float eye_depth = 0.14F;

/// Still, and looking the way that the entity faces.
Stance stance_at_rest(const World& world, EntityId entity) {
    const Vec3 ahead = forward(world.get<Transform>(entity).rotation);
    return {yaw_of(ahead), std::clamp(pitch_of(ahead), -steepest_pitch, steepest_pitch)};
}

void settle_arrivals(World& world) {
    for (const Arrived& arrived : world.events<Arrived>()) {
        if (auto* stance = world.find<Stance>(arrived.traveller)) {
            Stance still = stance_at_rest(world, arrived.traveller);
            still.crouch = stance->crouch;
            still.winded = stance->winded;
            *stance = still;
        }
    }
}

void give_stances(World& world) {
    for (const auto [entity, player] : world.each<Player>()) {
        if (world.find<Stance>(entity) == nullptr) {
            const Stance stance = stance_at_rest(world, entity);
            world.set(entity, stance);
            fit_capsule(world, entity, player, stance);
        }
    }
}

/// A body with limbs stops no physics ray, so it is met only by `Hittables`. Those cost more, and most levels do
/// without. It comes last, or a companion who keeps close would take a press that was meant for a switch or a prop.
std::optional<RayHit> first_in_reach(const World& world, EntityId player, const Segment& reach) {
    const auto is_usable = [&](const std::optional<RayHit>& hit) {
        return hit && world.find<Usable>(EntityId{hit->handle}) != nullptr;
    };
    const std::optional<RayHit> solid = world.physics().first_hit(reach);
    const auto* grasp = world.find<Grasp>(player);
    if (is_usable(solid) || (grasp != nullptr && (world.exists(grasp->held) || world.exists(grasp->within_reach)))) {
        return solid;
    }
    for (const auto [entity, usable] : world.each<Usable>()) {
        if (world.find<Limbs>(entity) != nullptr) {
            const std::optional<RayHit> hit = Hittables(world).first_hit(reach);
            return is_usable(hit) ? hit : solid;
        }
    }
    return solid;
}

void look_and_use(World& world) {
    const EntityId entity = find_player(world);
    if (entity == EntityId::none) {
        return;
    }
    auto& stance = world.get<Stance>(entity);
    if (is_dead(world, entity)) {
        stance.focus = EntityId::none;
        return;
    }
    stance.yaw = wrap_angle(stance.yaw + world.command().turn.x);
    stance.pitch = std::clamp(stance.pitch + world.command().turn.y, -steepest_pitch, steepest_pitch);
    world.get<Transform>(entity).rotation = facing(stance.yaw);

    const Eye eye = eye_of(world, entity);
    const Vec3 furthest = eye.position + forward(eye.rotation()) * world.get<Player>(entity).reach;
    const std::optional<RayHit> hit = first_in_reach(world, entity, {eye.position, furthest, handle_of(entity)});
    const auto* usable = hit ? world.find<Usable>(EntityId{hit->handle}) : nullptr;
    stance.focus = usable != nullptr ? EntityId{hit->handle} : EntityId::none;
    if (usable != nullptr && world.command().use) {
        world.emit(Used{stance.focus, entity});
        cue(world, {usable->cue, hit->point, hit->normal});
    }
}

void move(World& world) {
    if (const EntityId entity = find_player(world); entity != EntityId::none) {
        walk(world, entity, world.get<Player>(entity), world.get<Stance>(entity));
    }
}

void lose_on_death(World& world) {
    if (is_dead(world, find_player(world))) {
        world.decide(Outcome::lost);
    }
}

void check_unscaled(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    if (prefab.find<Player>() != nullptr && prefab.get<Transform>().scale != Vec3(1)) {
        preparation.refuse("scale", "a player cannot be scaled; set its height and radius");
    }
}

void check_one_player(Preparation& preparation) {
    int players = 0;
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (object.find<Player>() != nullptr && ++players > 1) {
            preparation.refuse("objects." + object.name(), "this is a second player; a level may have only one");
        }
    }
}

}  // namespace

EntityId find_player(const World& world) {
    for (const auto [entity, stance] : world.each<Stance>()) {
        if (world.find<Player>(entity) != nullptr) {
            return entity;
        }
    }
    return EntityId::none;
}

Eye eye_of(const World& world, EntityId player) {
    const auto& sizes = world.get<Player>(player);
    const auto& stance = world.get<Stance>(player);
    const float height = glm::mix(sizes.height, sizes.crouch_height, glm::smoothstep(0.0F, 1.0F, stance.crouch));
    return {world.get<Transform>(player).position + Vec3(0, height - eye_depth + stance.eye_lag, 0),
            stance.yaw + stance.kick.x, std::clamp(stance.pitch + stance.kick.y, -steepest_pitch, steepest_pitch)};
}

const Command& command_for(const World& world, EntityId player) {
    static const Command nothing;
    return is_dead(world, player) ? nothing : world.command();
}

void player_feature(Registry& registry) {
    registry.component<Player>();
    registry.component<Usable>();
    registry.state<Stance>();
    registry.event<Used>();
    registry.prepare("prefab", check_unscaled);
    registry.prepare("level", check_one_player);
    registry.on_start(give_stances);
    registry.system(Phase::commands, "settle arrivals", settle_arrivals);
    registry.system(Phase::commands, "look and use", look_and_use);
    registry.system(Phase::move, "walk", move);
    registry.system(Phase::clean_up, "lose when the player dies", lose_on_death);
    registry.system(Phase::clean_up, "give new players a stance", give_stances);
}

}  // namespace enfilade
