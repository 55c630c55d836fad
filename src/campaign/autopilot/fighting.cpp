#include "campaign/autopilot/fighting.hpp"

#include <algorithm>

#include "campaign/autopilot/eyes.hpp"
#include "campaign/autopilot/guns.hpp"
#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/items/items.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "features/items/rounds.hpp"

namespace enfilade {
namespace {

/// The standard deviation of its aim with no zoom. A scope divides it.
constexpr float unsteadiness = 0.3F * degree;
/// It goes for an enemy with a blade from no farther than this.
constexpr float longest_lunge = 4;

std::optional<Tactics::Preference> weapon_for(const Pilot& pilot, const Tactics& tactics, float distance) {
    const auto& arsenal = pilot.world.get<Arsenal>(pilot.player);
    std::vector<Tactics::Preference> any;
    for (const Carried& carried : tactics.weapons.empty() ? std::span(arsenal.weapons) : std::span<const Carried>()) {
        any.push_back({carried.weapon});
    }
    for (const Tactics::Preference& preference : tactics.weapons.empty() ? any : tactics.weapons) {
        const auto carried = std::ranges::find(arsenal.weapons, preference.weapon, &Carried::weapon);
        if (carried == arsenal.weapons.end() || !has_rounds(pilot, *carried, preference.calibre)) {
            continue;
        }
        const bool is_blade = pilot.world.content()[preference.weapon].find<Melee>() != nullptr;
        // It keeps what is in hand a little beyond its distance, so as not to change to and fro.
        const float leeway = &*carried == arsenal.in_hand() ? 1.3F : 1.0F;
        if (distance <= preference.within.value_or(is_blade ? longest_lunge : tactics.within) * leeway) {
            return preference;
        }
    }
    return std::nullopt;
}

void strike(Pilot& pilot, WeaponId blade, Vec3 point) {
    const Vec3 way = point - pilot.eye.position;
    const bool faces = pilot.turn_by(pilot.off_from(way), true) < 15 * degree;
    const float reach = pilot.world.content()[blade].get<Melee>().reach;
    pilot.command.melee = faces && glm::length(way) < reach && pilot.world.tick() >= pilot.memory.hold_until;
    pilot.command.move.y = faces && glm::length(way) > 0.9F * reach ? 1 : 0;
}

bool shoot(Pilot& pilot, const Carried& carried, Vec3 point) {
    const World& world = pilot.world;
    const PilotMemory::Fight& fight = pilot.memory.fight;
    const float distance = glm::distance(point, pilot.eye.position);
    const Vec3 velocity = velocity_of(world, fight.enemy);
    // Both will have moved by the time that the shot is fired.
    const Vec3 then = point + (velocity - velocity_of(world, pilot.player)) * tick_seconds;
    const Vec2 error = fight.error * unsteadiness / setting_of(world.content(), carried).zoom;
    const std::optional<Aim> aim = aim_at_point(pilot, then, velocity, error, true);
    if (!aim) {
        return false;
    }
    const bool point_blank = distance < 3;
    pilot.command.aim = !point_blank && (aim->off < 10 * degree);
    const bool on_aim = aim->off * distance < 0.05F && (point_blank || world.get<Arsenal>(pilot.player).aim == 1);
    if (work_trigger(pilot, on_aim)) {
        pilot.memory.hold_until = world.tick() + to_ticks(aim->time_of_flight + 0.3);
        pilot.waver();
    }
    return true;
}

bool can_heal(const Pilot& pilot, StatId health) {
    const auto* inventory = pilot.world.find<Inventory>(pilot.player);
    return inventory != nullptr && std::ranges::any_of(inventory->stacks, [&](const Stack& stack) {
               const auto* boost = pilot.world.content()[stack.item].find<Boost>();
               return boost != nullptr && boost->add.contains(health) && boost->add.at(health) > 0;
           });
}

}  // namespace

bool fight_within(Pilot& pilot, const Tactics& tactics, float within) {
    const auto* arsenal = pilot.world.find<Arsenal>(pilot.player);
    const std::optional<Vec3> point = arsenal != nullptr ? aiming_point(pilot) : std::nullopt;
    const float distance = point ? glm::distance(*point, pilot.eye.position) : 0;
    if (!point || distance > within) {
        return false;
    }
    const std::optional<Tactics::Preference> choice = weapon_for(pilot, tactics, distance);
    if (!choice) {
        const bool can_strike = arsenal->melee && distance < longest_lunge;
        if (can_strike) {
            strike(pilot, arsenal->melee, *point);
        }
        return can_strike;
    }
    const Carried* carried = take_out(pilot, choice->weapon, choice->calibre);
    if (pilot.world.content()[choice->weapon].find<Melee>() != nullptr) {
        strike(pilot, choice->weapon, *point);
        pilot.command.fire = std::exchange(pilot.command.melee, false) && !arsenal->swinging;
        return true;
    }
    if (carried == nullptr) {
        pilot.turn_by(pilot.off_from(*point - pilot.eye.position), true);
    } else if (!shoot(pilot, *carried, *point)) {
        return false;
    }
    if (distance < tactics.keeps_off) {
        pilot.back_off_from(*point);
    }
    return true;
}

void look_after_itself(Pilot& pilot, bool in_a_lull) {
    const World& world = pilot.world;
    if (world.tick() % to_ticks(0.5) != 0) {
        return;
    }
    const StatId health = stat_with(world, StatRole::health);
    if (const Stat* stat = find_stat(world, pilot.player, health);
        stat != nullptr && share_of(*stat) < 0.45F && can_heal(pilot, health)) {
        pilot.command.add(Heal{}, world.content());
    }
    const auto* arsenal = world.find<Arsenal>(pilot.player);
    if (const Carried* carried = in_a_lull && arsenal != nullptr ? arsenal->in_hand() : nullptr) {
        const Definition& weapon = world.content()[carried->weapon];
        const AmmoId calibre = setting_of(world.content(), *carried).calibre;
        pilot.command.reload = pilot.command.reload || (calibre && spare_rounds(world, pilot.player, calibre) > 0 &&
                                                        3 * carried->gun.spent >= weapon.get<GunAction>().magazine);
    }
}

}  // namespace enfilade
