#include "features/player/walking.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

constexpr float crouch_time = 0.15F;
constexpr int grace_ticks = 6;
constexpr float terminal_speed = 60;
constexpr float hard_landing = 3;

/// The capsule shrinks only once the eye is down, so the eye is never outside it.
float capsule_height(const Player& player, const Stance& stance) {
    return stance.crouch == 1 ? player.crouch_height : player.height;
}

Vec3 level(Vec3 vector) {
    return {vector.x, 0, vector.z};
}

Vec3 no_longer_than(Vec3 vector, float most) {
    const float length = glm::length(vector);
    return length > most ? vector * (most / length) : vector;
}

void crouch(World& world, EntityId entity, const Player& player, Stance& stance) {
    const float before = capsule_height(player, stance);
    const Figure standing{entity, world.get<Transform>(entity).position, player.radius, player.height};
    const bool must = is_dead(world, entity) || impairment_of(world, entity).crawls;
    const bool down = must || world.command().crouch || (stance.crouch == 1 && !world.physics().has_room(standing));
    stance.crouch = approach(stance.crouch, down ? 1 : 0, tick_seconds / crouch_time);
    if (capsule_height(player, stance) != before) {
        fit_capsule(world, entity, player, stance);
    }
}

void sprint(World& world, EntityId entity, const Command& command, const Player& player, Stance& stance) {
    float least = 1;
    for (const auto& [id, cost] : player.sprint_costs) {
        const Stat* stat = find_stat(world, entity, id);
        least = stat != nullptr && cost > 0 ? std::min(least, share_of(*stat)) : least;
    }
    stance.winded = stance.winded && least < player.second_wind;
    stance.sprinting = command.sprint && command.move.y > 0.3F && stance.crouch == 0 && !command.aim && !command.fire &&
                       !stance.winded;
    for (const auto& [id, cost] : player.sprint_costs) {
        if (const Stat* stat = find_stat(world, entity, id); stat != nullptr && cost > 0 && stance.sprinting) {
            static_cast<void>(change_stat(world, entity, id, -cost * tick_seconds));
            stance.winded = stance.winded || is_empty(*stat);
        }
    }
}

/// `vigour` is the share of its speed that is left to it.
void steer(const Command& command, const Player& player, float vigour, Stance& stance) {
    float pace =
        glm::mix(stance.sprinting ? player.sprint_speed : player.walk_speed, player.crouch_speed, stance.crouch);
    pace = vigour * (command.aim ? std::min(pace, player.aiming_speed) : pace);
    const Vec3 wish = facing(stance.yaw) * no_longer_than({command.move.x, 0, -command.move.y}, 1) * pace;
    // In the air, letting go of the keys keeps the jump as it was.
    const float in_air = command.move == Vec2(0) ? 0 : player.air_acceleration;
    const float acceleration = stance.grace > 0 ? player.acceleration : in_air;
    stance.velocity += no_longer_than(wish - level(stance.velocity), acceleration * tick_seconds);
}

void follow_steps(World& world, EntityId entity, const Player& player, Stance& stance, Vec3 moved) {
    stance.speed = glm::length(level(moved)) / tick_seconds;
    stance.eye_lag = approach(stance.eye_lag, 0, (0.2F + (12 * std::abs(stance.eye_lag))) * tick_seconds);
    if (!stance.grounded) {
        return;
    }
    stance.eye_lag = std::clamp(stance.eye_lag - moved.y, -player.step_height, player.step_height);
    // Trailing a step down, the eye may rise out of the head, but not into a ceiling.
    const Vec3 feet = world.get<Transform>(entity).position;
    if (constexpr float within_head = 0.08F;
        stance.eye_lag > within_head &&
        !world.physics().has_room({entity, feet, player.radius, capsule_height(player, stance) + stance.eye_lag})) {
        stance.eye_lag = within_head;
    }
    const float step_length = player.height * (0.35F + (0.13F * stance.speed));
    const float before = stance.stride;
    stance.stride = std::fmod(before + (glm::length(level(moved)) / step_length), 2.0F);
    if (std::floor(stance.stride) != std::floor(before) && stance.crouch < 1) {
        cue(world, {.effect = player.step_cue, .position = feet, .by = entity});
    }
}

}  // namespace

void fit_capsule(World& world, EntityId entity, const Player& player, const Stance& stance) {
    const auto* given = world.find<Collider>(entity);
    Collider collider = given != nullptr ? *given : Collider{};
    collider.shape = Capsule{player.radius, capsule_height(player, stance)};
    collider.offset = {0, capsule_height(player, stance) / 2, 0};
    world.set(entity, collider);
    world.set(entity, Body{.motion = Motion::walking, .mass = player.mass});
}

void walk(World& world, EntityId entity, const Player& player, Stance& stance) {
    auto& transform = world.get<Transform>(entity);
    crouch(world, entity, player, stance);
    const Command& command = command_for(world, entity);
    sprint(world, entity, command, player, stance);
    steer(command, player, pace_of(world, entity), stance);
    if (command.jump && stance.grace > 0 && !impairment_of(world, entity).crawls) {
        stance.velocity.y = std::sqrt(2 * gravity * player.jump_height);
        cue(world, {.effect = player.jump_cue, .position = transform.position, .by = entity});
    }
    if (stance.velocity.y > 0) {
        stance.grounded = false;
        stance.grace = 0;
    }
    if (!stance.grounded) {
        stance.velocity += std::exchange(stance.ground_velocity, Vec3(0));
    }

    // Half of gravity's pull before the move and half after, so that a jump is as high as it says.
    const Vec3 half_pull(0, stance.grounded ? 0 : -gravity * tick_seconds / 2, 0);
    const Vec3 velocity = stance.velocity + half_pull;
    const Footing footing =
        world.physics().walk({.figure = {entity, transform.position, player.radius, capsule_height(player, stance)},
                              .velocity = velocity + stance.ground_velocity,
                              .step_height = stance.grace > 0 ? player.step_height : 0,
                              .steepest_slope = player.steepest_slope,
                              .mass = player.mass,
                              .strength = player.strength},
                             tick_seconds);
    const Vec3 moved = footing.feet - transform.position - stance.ground_velocity * tick_seconds;
    transform.position = footing.feet;

    // Rising past a ledge is no landing, but jumping into a slope is.
    const bool leaving = glm::dot(velocity - footing.ground_velocity, footing.ground_normal) > 0.1F && velocity.y > 0;
    const bool was_grounded = std::exchange(stance.grounded, footing.grounded && !leaving);
    if (stance.grounded) {
        if (!was_grounded && velocity.y < -hard_landing) {
            cue(world, {.effect = player.land_cue, .position = transform.position, .by = entity});
        }
        stance.ground_velocity = no_longer_than(footing.ground_velocity, terminal_speed);
        stance.velocity = level(was_grounded ? velocity : velocity - stance.ground_velocity);
        stance.grace = grace_ticks;
    } else if (stance.grace > 0) {
        stance.velocity = velocity + half_pull;
        --stance.grace;
    } else {
        // What a wall or a ceiling took away stays lost. The margin is for rounding far from the origin.
        const Vec3 real = no_longer_than(moved / tick_seconds, glm::length(velocity));
        stance.velocity = (glm::distance(real, velocity) > 0.1F ? real : velocity) + half_pull;
    }
    stance.velocity = no_longer_than(stance.velocity, terminal_speed);
    follow_steps(world, entity, player, stance, was_grounded || stance.grace == 0 ? moved : level(moved));
}

}  // namespace enfilade
