#include "enfilade/campaign/autopilot.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/hints/hints.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/targets/targets.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"
#include "enfilade/world/solids.hpp"

namespace enfilade {
namespace {

constexpr float fastest_turn = 240 * degree;
constexpr std::string_view name_in_saves = "autopilot";

/// One tick's decision. Each `operator()` follows a hint, and returns whether it is done.
struct Pilot {
    const World& world;
    EntityId player;
    Autopilot& memory;
    Eye eye = eye_of(world, player);
    Command command;

    /// Returns how far off the view will still be after this tick. Large turns ease out, as a hand's do.
    float turn_toward(Vec3 direction, float lower_by = 0) {
        const Vec2 off(wrap_angle(yaw_of(direction) - eye.yaw), pitch_of(direction) - lower_by - eye.pitch);
        const float angle = glm::length(off);
        const float turn = std::min({angle, fastest_turn * tick_seconds, (0.15F * angle) + (0.2F * degree)});
        command.turn = angle > 0 ? off * (turn / angle) : off;
        return angle - turn;
    }

    bool operator()(const GoHint& hint) {
        const Vec3 way = (hint.to - eye.position) * Vec3(1, 0, 1);
        const float distance = glm::length(way);
        if (distance < 0.2F) {
            return !hint.leaves;
        }
        turn_toward(way);
        const Vec3 local = glm::conjugate(facing(eye.yaw + command.turn.x)) * way / std::max(distance, 0.6F);
        command.move = {local.x, -local.z};
        command.sprint = hint.sprint;
        return false;
    }

    bool operator()(const UseHint& hint) {
        const EntityId object = world.placed(hint.object);
        if (object == EntityId::none) {
            return true;
        }
        // What is still falling may be out from under the crosshair by the time of the press.
        const auto* body = world.find<Body>(object);
        const bool settled = body == nullptr || body->motion != Motion::loose || glm::length(body->velocity) < 0.05F;
        if (settled && world.get<Stance>(player).focus == object && world.get<Stance>(player).speed < 0.1F) {
            command.use = true;
            return true;
        }
        const bool facing_it = turn_toward(world.get<Transform>(object).position - eye.position) < 10 * degree;
        command.move.y = facing_it && world.get<Stance>(player).focus != object ? 1 : 0;
        return false;
    }

    /// Returns whether the weapon is out, with the right calibre.
    bool ready(const Arsenal& arsenal, const ShootHint& hint) {
        const auto carried = std::ranges::find(arsenal.weapons, hint.weapon, &Carried::weapon);
        if (carried == arsenal.weapons.end()) {
            return false;
        }
        command.weapon = static_cast<int>(carried - arsenal.weapons.begin()) + 1;
        if (arsenal.held != command.weapon || arsenal.raised < 1) {
            return false;
        }
        const std::vector<AmmoId>& calibres = world.content()[hint.weapon].get<WeaponInfo>().calibres;
        command.next_calibre = std::ranges::find(calibres, hint.calibre) != calibres.end() &&
                               setting_of(world.content(), *carried).calibre != hint.calibre;
        command.reload = rounds_in(carried->gun, world.content()[hint.weapon].get<Action>()) == 0;
        return !command.next_calibre;
    }

    /// Returns whether the sight is set: the nearest zero, and more zoom with distance.
    bool dial(const Carried& carried, float distance) {
        const auto& sight = world.content()[carried.weapon].get<Sight>();
        const WeaponSetting setting = setting_of(world.content(), carried);
        const auto toward = [](const std::vector<float>& steps, float now, float wanted) {
            const auto best = std::ranges::min_element(steps, {}, [&](float step) { return std::abs(step - wanted); });
            return static_cast<int>(std::clamp<std::ptrdiff_t>(best - std::ranges::find(steps, now), -1, 1));
        };
        const int zero = toward(sight.zeros, setting.zero, distance);
        const int zoom = toward(sight.zooms, setting.zoom, distance / 35);
        if (constexpr Tick ticks_per_click = 8; world.tick() % ticks_per_click == 0) {
            command.cycle_zero = zero;
            command.cycle_zoom = zoom;
        }
        return zero == 0 && zoom == 0;
    }

    void engage(const Arsenal& arsenal, EntityId entity, const Target& target) {
        const Carried& carried = *arsenal.in_hand();
        const Definition& weapon = world.content()[carried.weapon];
        if (weapon.find<Melee>() != nullptr) {
            return;
        }
        const Vec3 centre = world.get<Transform>(entity).apply(target.centre);
        const auto* body = world.find<Body>(entity);

        Conditions conditions = conditions_now(world);
        conditions.weather.wind = {.velocity = wind_now(world)};
        const Result<Lead> lead =
            lead_target(projectile_of(world.content(), setting_of(world.content(), carried).calibre), conditions,
                        {.origin = eye.position - eye.rotation() * Vec3(0, weapon.get<Sight>().height, 0),
                         .target = centre,
                         .target_velocity = body != nullptr ? body->velocity : Vec3(0),
                         .twist = weapon.get<WeaponInfo>().twist});
        if (!lead) {
            return;
        }
        const bool on_aim = turn_toward(lead->direction, bore_elevation(world, carried)) == 0;
        const bool dialled = dial(carried, glm::distance(centre, eye.position));
        const bool steady = arsenal.aim == 1 && arsenal.recoil.spread == 0 && world.get<Stance>(player).speed < 0.05F;
        command.aim = true;
        command.fire = on_aim && dialled && steady && target.tip == 0 && carried.gun.cooldown <= 0 &&
                       carried.gun.loading == 0 && world.tick() >= memory.hold_until;
        if (command.fire) {
            memory.hold_until = world.tick() + to_ticks(lead->time + 0.25);
        }
    }

    bool operator()(const ShootHint& hint) {
        const auto* arsenal = world.find<Arsenal>(player);
        for (; memory.targets_done < std::ssize(hint.targets); ++memory.targets_done) {
            const EntityId entity = world.placed(hint.targets[memory.targets_done]);
            const auto* target = world.find<Target>(entity);
            if (target == nullptr || target->down) {
                continue;
            }
            if (arsenal != nullptr && ready(*arsenal, hint)) {
                engage(*arsenal, entity, *target);
            } else {
                turn_toward(world.get<Transform>(entity).position - eye.position);
            }
            return false;
        }
        return true;
    }
};

void follow_travel(Autopilot& memory, const World& world) {
    const std::string& here = world.level().name();
    if (memory.level == here) {
        return;
    }
    // It has no level before its first tick, and a level may have been renamed since a save.
    if (const Result<LevelId> left = world.content().find<LevelId>(memory.level);
        left && &world.content()[*left] != &world.level()) {
        const std::vector<Hint>& steps = world.content()[*left].get<Hints>().steps;
        const auto* go = memory.step < std::ssize(steps) ? std::get_if<GoHint>(&steps[memory.step].action) : nullptr;
        memory.steps_elsewhere[memory.level] = memory.step + (go != nullptr && go->leaves ? 1 : 0);
        memory.step = memory.steps_elsewhere[here];
        memory.targets_done = 0;
    }
    memory.level = here;
}

}  // namespace

Command Autopilot::next(const World& world) {
    follow_travel(*this, world);
    const std::vector<Hint>& steps = world.level().get<Hints>().steps;
    const EntityId player = find_player(world);
    if (player == EntityId::none || step >= std::ssize(steps)) {
        return {};
    }
    Pilot pilot{world, player, *this};
    if (std::visit(pilot, steps[step].action)) {
        ++step;
        targets_done = 0;
    }
    return pilot.command;
}

void Autopilot::store_in(Beside& beside) const {
    beside[std::string(name_in_saves)] = to_bytes(*this);
}

Result<Autopilot> Autopilot::from(const Beside& beside) {
    const auto found = beside.find(std::string(name_in_saves));
    return found == beside.end() ? Result<Autopilot>() : from_bytes<Autopilot>(found->second);
}

void Autopilot::describe(Fields<Autopilot>& fields) {
    fields.call("autopilot", "How far the autopilot has got.");
    fields.add("step", &Autopilot::step, "The hint that it is following.").range(0, 1e9);
    fields.add("targets_done", &Autopilot::targets_done, "How many of its targets have gone down.").range(0, 1e9);
    fields.add("hold_until", &Autopilot::hold_until, "When it may fire again.");
    fields.add("level", &Autopilot::level, "The level whose hints it is following.");
    fields.add("steps_elsewhere", &Autopilot::steps_elsewhere, "Its step in each level that it has left.")
        .range(0, 1e9);
}

}  // namespace enfilade
