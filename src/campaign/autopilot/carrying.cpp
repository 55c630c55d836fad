#include "campaign/autopilot/carrying.hpp"

#include "campaign/autopilot/guns.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "features/grabber/grabber.hpp"

namespace enfilade {
namespace {

WeaponId grabber_of(const Pilot& pilot) {
    if (const auto* arsenal = pilot.world.find<Arsenal>(pilot.player)) {
        for (const Carried& carried : arsenal->weapons) {
            if (pilot.world.content()[carried.weapon].find<Grabber>() != nullptr) {
                return carried.weapon;
            }
        }
    }
    return {};
}

}  // namespace

bool grab(Pilot& pilot, EntityId prop) {
    const World& world = pilot.world;
    const EntityId held = held_by(world, pilot.player);
    if (prop == EntityId::none) {
        return true;
    }
    if (held == prop) {
        // Until it is drawn in, or a drop would leave it where it was.
        return world.get<Grasp>(pilot.player).ticks >= to_ticks(0.5);
    }
    const WeaponId grabber = grabber_of(pilot);
    if (held != EntityId::none || !grabber) {
        pilot.command.use = held != EntityId::none;
        return false;
    }
    take_out(pilot, grabber, {});
    const auto* grasp = world.find<Grasp>(pilot.player);
    const Vec3 centre = centre_of(world, prop);
    if (grasp != nullptr && grasp->within_reach == prop) {
        pilot.command.use = true;
    } else if (glm::distance(centre, pilot.eye.position) < 0.9F * world.content()[grabber].get<Grabber>().range) {
        pilot.look_at(centre);
    } else {
        pilot.walk_to(centre, 0);
    }
    return false;
}

bool let_go(Pilot& pilot, std::optional<Vec3> launch_at) {
    if (held_by(pilot.world, pilot.player) == EntityId::none) {
        return true;
    }
    if (launch_at) {
        pilot.command.fire = pilot.look_at(*launch_at) == 0 && !pilot.world.command().fire;
    } else {
        pilot.command.use = pilot.world.get<Stance>(pilot.player).speed < 0.1F;
    }
    return false;
}

}  // namespace enfilade
