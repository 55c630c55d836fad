#include "campaign/autopilot/guns.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/rules/ballistics/solvers.hpp"
#include "features/items/rounds.hpp"
#include "features/weapons/carrying.hpp"

namespace enfilade {
namespace {

/// Returns whether the sight is set: the nearest zero, and more zoom with distance.
bool dial(Pilot& pilot, const Carried& carried, float distance) {
    const Content& content = pilot.world.content();
    const auto& sight = content[carried.weapon].get<Sight>();
    const WeaponSetting setting = setting_of(content, carried);
    const auto toward = [](const std::vector<float>& steps, float now, float wanted) {
        const auto best = std::ranges::min_element(steps, {}, [&](float step) { return std::abs(step - wanted); });
        return static_cast<int>(std::clamp<std::ptrdiff_t>(best - std::ranges::find(steps, now), -1, 1));
    };
    const int zero = toward(sight.zeros, setting.zero, distance);
    const int zoom = toward(sight.zooms, setting.zoom, distance / 20);
    if (constexpr Tick ticks_per_click = 8; pilot.world.tick() % ticks_per_click == 0) {
        pilot.command.cycle_zero = zero;
        pilot.command.cycle_zoom = zoom;
    }
    return zero == 0 && zoom == 0;
}

}  // namespace

bool has_rounds(const Pilot& pilot, const Carried& carried, AmmoId calibre) {
    const Content& content = pilot.world.content();
    const Definition& weapon = content[carried.weapon];
    if (weapon.find<Melee>() != nullptr || weapon.get<GunAction>().endless) {
        return true;
    }
    const AmmoId loaded = setting_of(content, carried).calibre;
    return std::ranges::any_of(weapon.get<WeaponInfo>().calibres, [&](AmmoId each) {
        return (!calibre || each == calibre) &&
               (spare_rounds(pilot.world, pilot.player, each) > 0 ||
                (each == loaded && rounds_in(carried.gun, weapon.get<GunAction>()) > 0));
    });
}

const Carried* take_out(Pilot& pilot, WeaponId weapon, AmmoId calibre) {
    const auto& arsenal = pilot.world.get<Arsenal>(pilot.player);
    const auto carried = std::ranges::find(arsenal.weapons, weapon, &Carried::weapon);
    if (carried == arsenal.weapons.end()) {
        return nullptr;
    }
    Command& command = pilot.command;
    command.weapon = static_cast<int>(carried - arsenal.weapons.begin()) + 1;
    if (arsenal.held != command.weapon || arsenal.raised < 1) {
        return nullptr;
    }
    const Content& content = pilot.world.content();
    if (is_gun(content[weapon])) {
        const AmmoId loaded = setting_of(content, *carried).calibre;
        const bool has_wanted = calibre && has_rounds(pilot, *carried, calibre);
        command.next_calibre = has_wanted ? loaded != calibre : !has_rounds(pilot, *carried, loaded);
        command.reload = rounds_in(carried->gun, content[weapon].get<GunAction>()) == 0;
    }
    return command.next_calibre ? nullptr : &*carried;
}

std::optional<Aim> aim_at_point(Pilot& pilot, Vec3 point, Vec3 velocity, Vec2 error, bool hurried) {
    const World& world = pilot.world;
    const Carried& carried = *world.get<Arsenal>(pilot.player).in_hand();
    const Definition& weapon = world.content()[carried.weapon];
    Conditions conditions = conditions_now(world);
    conditions.weather.wind = {.velocity = wind_now(world)};
    const Result<Lead> lead =
        lead_target(projectile_of(world.content(), setting_of(world.content(), carried).calibre), conditions,
                    {.origin = pilot.eye.position - pilot.eye.rotation() * Vec3(0, weapon.get<Sight>().height, 0),
                     .target = point,
                     .target_velocity = velocity,
                     .twist = weapon.get<WeaponInfo>().twist});
    if (!lead) {
        return std::nullopt;
    }
    const Vec2 off = pilot.off_from(lead->direction) + error - Vec2(0, bore_elevation(world, carried));
    return Aim{pilot.turn_by(off, hurried), lead->time, dial(pilot, carried, glm::distance(point, pilot.eye.position))};
}

bool work_trigger(Pilot& pilot, bool on_aim) {
    const Carried& carried = *pilot.world.get<Arsenal>(pilot.player).in_hand();
    const auto& action = pilot.world.content()[carried.weapon].get<GunAction>();
    const Gun& gun = carried.gun;
    const bool loaded = action.endless || rounds_in(gun, action) > 0;
    const bool can_fire = loaded && gun.cooldown <= 0 && (gun.loading == 0 || action.one_by_one) && !gun.trigger_used;
    // A click of the sight in this tick would move the bore.
    const bool wants = on_aim && pilot.command.cycle_zero == 0 && pilot.world.tick() >= pilot.memory.hold_until;
    if (action.on_release) {
        const bool looses = wants && is_wound(gun, action);
        pilot.command.fire = can_fire && !looses;
        return can_fire && looses;
    }
    pilot.command.fire = can_fire && (wants || gun.wound > 0);
    return pilot.command.fire && gun.wound + tick_seconds >= action.wind_up;
}

}  // namespace enfilade
