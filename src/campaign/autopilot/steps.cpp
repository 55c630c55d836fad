#include "campaign/autopilot/carrying.hpp"
#include "campaign/autopilot/footwork.hpp"
#include "campaign/autopilot/guns.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/pads/orders.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/solids.hpp"
#include "features/limbs/cover.hpp"
#include "features/targets/targets.hpp"
#include "features/weapons/carrying.hpp"

namespace enfilade {
namespace {

/// Each `operator()` follows a hint, and returns whether it is done.
struct Stepper {
    Pilot& pilot;
    PilotMemory::Place& place;
    const World& world = pilot.world;

    /// The point, or else where the first living thing of that name is.
    [[nodiscard]] std::optional<Vec3> where(std::optional<Vec3> point, const std::string& object) const {
        for (const EntityId entity : point ? std::vector<EntityId>() : entities_meant(world, object, {})) {
            if (!is_dead(world, entity)) {
                return world.get<Transform>(entity).position;
            }
        }
        return point;
    }

    bool operator()(const GoHint& hint) const {
        const std::optional<Vec3> goal = where(hint.to, hint.object);
        const float within = hint.to ? 0.2F : 0.7F;
        if (!goal || (hint.facing ? pilot.edge_to(*goal, within, *hint.facing) : pilot.walk_to(*goal, within))) {
            return true;
        }
        pilot.command.sprint = hint.sprint;
        pilot.command.move *= hint.pace;
        return false;
    }

    bool operator()(const GrabHint& hint) const { return grab(pilot, world.placed(hint.object)); }
    bool operator()(const DropHint& hint) const { return let_go(pilot, hint.launch_at); }
    bool operator()(const RideHint& hint) const {
        return ride_shadow(pilot, world.placed(hint.object), hint.to, place);
    }

    bool operator()(const UseHint& hint) const {
        const EntityId object = world.placed(hint.object);
        if (object == EntityId::none || is_open(world, object)) {
            return true;
        }
        // What is still falling may be out from under the crosshair by the time of the press.
        const auto* body = world.find<Body>(object);
        const bool settled = body == nullptr || body->motion != Motion::loose || glm::length(body->velocity) < 0.05F;
        const auto& stance = world.get<Stance>(pilot.player);
        if (stance.focus == object) {
            pilot.command.use = settled && stance.speed < 0.1F;
            return pilot.command.use;
        }
        const Vec3 centre = centre_of(world, object);
        const float distance = glm::distance(centre, pilot.eye.position);
        if (distance < 0.9F * world.get<Player>(pilot.player).reach) {
            const auto cover = first_cover(world, {pilot.eye.position, centre, handle_of(pilot.player)}, object);
            if (!cover || cover->handle == handle_of(object) || cover->distance > distance - 0.3F) {
                pilot.command.move.y = pilot.look_at(centre) == 0 ? 0.5F : 0;
                return false;
            }
        }
        pilot.walk_to(centre, 0);
        return false;
    }

    bool operator()(const StandHint& hint) const {
        if (glm::distance(pilot.feet, place.post) < 0.6F || pilot.walk_to(place.post, 0.3F)) {
            constexpr float sweep = 45 * degree;
            if (hint.watching) {
                pilot.look_at(*hint.watching);
            } else {
                pilot.turn_by({sweep * tick_seconds, -pilot.eye.pitch / 30}, true);
            }
        }
        return false;
    }

    bool operator()(const MarkHint& hint) const {
        const std::optional<Vec3> point = where(hint.at, hint.object);
        pilot.command.use = point && pilot.look_at(*point) == 0 && world.get<Stance>(pilot.player).speed < 0.1F;
        return !point || pilot.command.use;
    }

    /// Whether it has now stood for as long as a person would take over that.
    [[nodiscard]] bool works_the_tablet() const { return ++place.tablet_ticks >= to_ticks(3); }

    bool operator()(const BuildHint& hint) const {
        const EntityId entity = world.placed(hint.object);
        const auto* pad = world.find<Pad>(entity);
        if (pad == nullptr || standing_on(world, entity) != EntityId::none ||
            funds_for(world, *pad) < pad->offers.at(hint.prefab)) {
            return true;
        }
        const Vec3 seat = world.get<Transform>(entity).apply(pad->seat);
        if (glm::distance(pilot.feet, seat) < pad->clearance + 0.2F) {
            pilot.step_along(forward(facing(yaw_of(pilot.feet - seat))));
        } else if (glm::distance(pilot.feet, seat) > (pad->clearance + pad->reach) / 2) {
            pilot.walk_to(seat, 0);
        } else if (works_the_tablet()) {
            pilot.command.add(BuildOnPad{entity, hint.prefab}, world.content());
            return true;
        }
        return false;
    }

    bool operator()(const ArmHint& hint) const {
        const EntityId object = world.placed(hint.object);
        const EntityId turret = world.find<Pad>(object) != nullptr ? standing_on(world, object) : object;
        if (!takes_orders(world, turret)) {
            return true;
        }
        if (!works_the_tablet()) {
            return false;
        }
        if (!hint.belt.empty()) {
            pilot.command.add(SetBelt{turret, hint.belt}, world.content());
        }
        pilot.command.add(SetPriorities{turret, hint.priorities}, world.content());
        return true;
    }

    void shoot_at(EntityId entity, const Target* target) const {
        const auto& arsenal = world.get<Arsenal>(pilot.player);
        const Vec3 centre =
            target != nullptr ? world.get<Transform>(entity).apply(target->centre) : centre_of(world, entity);
        const std::optional<Aim> aim = aim_at_point(pilot, centre, velocity_of(world, entity), Vec2(0), false);
        const bool steady =
            arsenal.aim == 1 && arsenal.recoil.spread == 0 && world.get<Stance>(pilot.player).speed < 0.05F;
        pilot.command.aim = true;
        if (aim && work_trigger(pilot, aim->off == 0 && aim->dialled && steady && (!target || target->tip == 0))) {
            pilot.memory.hold_until = world.tick() + to_ticks(aim->time_of_flight + 0.25);
        }
    }

    bool operator()(const ShootHint& hint) const {
        for (; place.targets_done < std::ssize(hint.targets); ++place.targets_done) {
            const EntityId entity = world.placed(hint.targets[place.targets_done]);
            const auto* target = world.find<Target>(entity);
            if (entity == EntityId::none || (target != nullptr ? target->down : is_dead(world, entity))) {
                continue;
            }
            if (world.find<Arsenal>(pilot.player) != nullptr && is_gun(world.content()[hint.weapon]) &&
                take_out(pilot, hint.weapon, hint.calibre) != nullptr) {
                shoot_at(entity, target);
            } else {
                pilot.look_at(world.get<Transform>(entity).position);
            }
            return false;
        }
        return true;
    }
};

}  // namespace

bool follow(Pilot& pilot, const Hint& hint, PilotMemory::Place& place) {
    return std::visit(Stepper{pilot, place}, hint.action);
}

}  // namespace enfilade
