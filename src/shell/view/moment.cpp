#include "shell/view/moment.hpp"

#include <algorithm>

#include "enfilade/features/damage/damage.hpp"
#include "features/grabber/grabber.hpp"
#include "features/targets/targets.hpp"

namespace enfilade {
namespace {

/// Further than this in one tick is a jump to another place, and not a movement.
constexpr float longest_step = 3;

/// One tick of an approach that halves what is left in `half_life`.
template <class T>
T follow(T from, T to, float half_life) {
    return glm::mix(to, from, std::exp2(-tick_seconds / half_life));
}

void read_weapon(const World& world, const Carried& carried, Moment& moment) {
    const auto& arsenal = world.get<Arsenal>(moment.player);
    const Definition& weapon = world.content()[carried.weapon];
    const auto& action = weapon.get<GunAction>();
    const WeaponSetting setting = setting_of(world.content(), carried);
    moment.weapon = carried.weapon;
    moment.raised = arsenal.raised;
    moment.aim = arsenal.aim;
    moment.zoom = setting.zoom;
    moment.spread =
        spread_of(weapon.get<Handling>(), arsenal.recoil, arsenal.aim, world.get<Stance>(moment.player).speed) +
        (setting.calibre ? world.content()[setting.calibre].get<Pellets>().spread : 0);
    moment.wound = action.wind_up > 0 ? std::min(carried.gun.wound / action.wind_up, 1.0F) : 0;
    if (held_by(world, moment.player) != EntityId::none) {
        moment.wound = std::min(static_cast<float>(to_seconds(world.get<Grasp>(moment.player).ticks)) / 0.15F, 1.0F);
    }
    moment.cycle = std::clamp(1 - (carried.gun.cooldown * action.rate), 0.0F, 1.0F);
    if (carried.gun.loading > 0) {
        moment.loading = 1;
        moment.reload = std::clamp(1 - (carried.gun.loading / action.reload), 0.0F, 1.0F);
        moment.sprint = 0;
    }
}

void read_swing(const World& world, Moment& moment) {
    if (const auto* arsenal = world.find<Arsenal>(moment.player); arsenal != nullptr && arsenal->swinging) {
        moment.swinging = arsenal->swinging;
        moment.swing = progress_of(arsenal->swing, world.content()[arsenal->swinging].get<Melee>());
        moment.sprint = 0;
    }
}

/// Whatever the hands were doing, they drop.
void read_death(const World& world, Moment& moment) {
    constexpr float fall_seconds = 0.8F;
    if (const auto* stats = world.find<Stats>(moment.player); stats != nullptr && stats->died_at) {
        const auto seconds = static_cast<float>(to_seconds(world.tick() - *stats->died_at));
        moment.fallen = std::clamp(seconds / fall_seconds, 0.001F, 1.0F);
        const float left = std::max(0.0F, 1 - (2.5F * moment.fallen));
        moment.raised *= left;
        moment.empty_handed *= left;
        moment.aim *= left;
        moment.swinging = {};
    }
}

void mark_hits(const World& world, const Moment& last, Moment& moment) {
    const EntityId player = moment.player;
    const bool hit = std::ranges::count(world.events<TargetHit>(), player, &TargetHit::by) > 0 ||
                     std::ranges::any_of(world.events<Hurt>(), [&](const Hurt& hurt) {
                         return hurt.source == player && hurt.entity != player && hurt.direction != Vec3(0);
                     });
    const bool kill = std::ranges::any_of(
        world.events<Died>(), [&](const Died& death) { return death.killer == player && death.entity != player; });
    moment.hit = hit ? 1 : approach(last.hit, 0, tick_seconds / 0.35F);
    moment.kill = kill ? 1 : approach(last.kill, 0, tick_seconds / 0.6F);
}

void swing_hands(const Moment& last, Moment& moment) {
    constexpr float trail_seconds = 0.016F;
    constexpr float widest_sway = 4 * degree;
    const Vec2 turn(wrap_angle(moment.look.x - last.look.x), moment.look.y - last.look.y);
    moment.sway =
        follow(last.sway, glm::clamp(turn * (-trail_seconds / tick_seconds), -widest_sway, widest_sway), 0.05F);

    // A jump or a landing changes the body's speed at once, and the hands go on as they were.
    constexpr float stiffness = 170;
    constexpr float damping = 15;
    const float shove = 0.14F * std::clamp(moment.climb - last.climb, -2.0F, 9.0F);
    moment.dip_speed = last.dip_speed + shove - (((stiffness * last.dip) + (damping * last.dip_speed)) * tick_seconds);
    moment.dip = last.dip + (moment.dip_speed * tick_seconds);
}

}  // namespace

const Carried* carried_by(const World& world, EntityId player) {
    const auto* arsenal = world.find<Arsenal>(player);
    return arsenal != nullptr ? arsenal->in_hand() : nullptr;
}

Moment first_moment(const World& world, EntityId player) {
    const auto& stance = world.get<Stance>(player);
    Moment moment{.tick = world.tick(), .player = player};
    moment.eye = eye_of(world, player).position;
    moment.feet = world.get<Transform>(player).position + Vec3(0, stance.eye_lag, 0);
    moment.look = {stance.yaw, stance.pitch};
    moment.kick = stance.kick;
    const Vec3 level(stance.velocity.x, 0, stance.velocity.z);
    if (const float speed = glm::length(level); speed > 0.01F) {
        const float pace = stance.speed / std::max(world.get<Player>(player).walk_speed, 0.1F);
        moment.travel = level * (std::min(pace, 2.0F) / speed);
    }
    moment.stride = stance.stride;
    moment.crouch = stance.crouch;
    moment.sprint = stance.sprinting && !world.command().fire ? 1 : 0;
    moment.climb = stance.grounded ? 0 : stance.velocity.y;
    moment.airborne = moment.climb != 0 ? 1 : 0;
    if (const Carried* carried = carried_by(world, player)) {
        read_weapon(world, *carried, moment);
    } else {
        moment.empty_handed = 1;
    }
    read_swing(world, moment);
    read_death(world, moment);
    return moment;
}

Moment next_moment(const World& world, const Moment& last) {
    Moment moment = first_moment(world, last.player);
    swing_hands(last, moment);
    moment.travel = follow(last.travel, moment.travel, 0.06F);
    moment.sprint = approach(last.sprint, moment.sprint, tick_seconds / (moment.sprint > 0 ? 0.25F : 0.12F));
    moment.airborne = follow(last.airborne, moment.airborne, 0.05F);
    moment.empty_handed = std::min(moment.empty_handed, last.empty_handed + (tick_seconds / 0.3F));
    if (moment.weapon == last.weapon) {
        moment.zoom = approach(last.zoom, moment.zoom, 0.12F * last.zoom);
        moment.reload = moment.loading > 0 ? moment.reload : last.reload;
        moment.loading = approach(last.loading, moment.loading, tick_seconds / 0.22F);
        moment.wound = std::max(moment.wound, last.wound - (tick_seconds / 0.12F));
        moment.jolt = follow(last.jolt, 0.0F, 0.045F);
    }
    if (std::ranges::any_of(world.events<Fired>(), [&](const Fired& shot) { return shot.use.by == last.player; }) ||
        !world.events<Launched>().empty()) {
        moment.jolt = 1;
        moment.wound = std::min(moment.wound, 0.5F);
    }
    mark_hits(world, last, moment);
    return moment;
}

Moment between(const Moment& before, const Moment& after, float blend) {
    if (glm::distance(before.feet, after.feet) > longest_step) {
        return after;
    }
    Moment moment = after;
    const auto mix = [&](auto... members) {
        ((moment.*members = glm::mix(before.*members, after.*members, blend)), ...);
    };
    mix(&Moment::eye, &Moment::feet, &Moment::look, &Moment::kick, &Moment::sway, &Moment::travel, &Moment::crouch,
        &Moment::sprint, &Moment::airborne, &Moment::dip, &Moment::fallen);
    moment.swing = glm::mix(after.swing < before.swing ? 0 : before.swing, after.swing, blend);
    moment.look.x = after.look.x - (wrap_angle(after.look.x - before.look.x) * (1 - blend));
    moment.stride = glm::mix(before.stride - (after.stride < before.stride ? 2.0F : 0.0F), after.stride, blend);
    if (before.weapon == after.weapon) {
        mix(&Moment::empty_handed, &Moment::raised, &Moment::aim, &Moment::zoom, &Moment::spread, &Moment::jolt,
            &Moment::loading, &Moment::wound);
        // These start again from 0 with each shot and each round.
        for (float Moment::* const progress : {&Moment::cycle, &Moment::reload}) {
            moment.*progress =
                glm::mix(after.*progress < before.*progress ? 0 : before.*progress, after.*progress, blend);
        }
    }
    return moment;
}

}  // namespace enfilade
