#include "campaign/autopilot/footwork.hpp"

#include <algorithm>

#include "enfilade/features/limbs/limbs.hpp"
#include "features/lasers/lasers.hpp"
#include "features/senses/lines.hpp"
#include "features/sunlight/shade.hpp"

namespace enfilade {
namespace {

constexpr Vec3 flat{1, 0, 1};
/// To a signal that it is waiting for, which is less than to an enemy who appears.
constexpr float dodging_reaction = 0.25F;

}  // namespace

bool ride_shadow(Pilot& pilot, EntityId caster, Vec3 to, PilotMemory::Place& place) {
    const World& world = pilot.world;
    const float length = glm::length((to - place.post) * flat);
    const Vec3 sun = Shade(world).toward_sun();
    if (glm::length((to - pilot.feet) * flat) < 0.4F || length < 0.4F || !world.exists(caster) || sun.y < 0.01F) {
        return true;
    }
    const Vec3 way = (to - place.post) * flat / length;
    const Vec3 centre = centre_of(world, caster);
    const Vec3 shadow = centre - sun * ((centre.y - pilot.feet.y - 1) / sun.y);
    const float along = glm::dot(shadow - place.post, way);
    place.riding = place.riding || along < 1;
    pilot.turn_by(pilot.off_from(way));
    const Vec3 off = (place.post + way * (place.riding ? std::clamp(along, 0.0F, length) : 0) - pilot.feet) * flat;
    pilot.step_along(off / std::max(glm::length(off), 1.0F));
    return false;
}

void dodge_lasers(Pilot& pilot) {
    constexpr float clear = 0.75F;
    for (const auto [entity, laser] : pilot.world.each<Laser>()) {
        const Vec3 across = glm::cross(laser.direction, Vec3(0, 1, 0));
        if (laser.phase != LaserPhase::locked || laser.target != pilot.player ||
            laser.ticks < to_ticks(dodging_reaction) || glm::length(across) < 0.01F) {
            continue;
        }
        const Vec3 side = glm::normalize(across);
        const float off = glm::dot(pilot.feet - laser.from, side);
        if (std::abs(off) > 2 * clear) {
            continue;
        }
        float sign = off < 0 ? -1 : 1;
        if (std::abs(off) < 0.15F) {
            const Shade shade(pilot.world);
            const auto cost = [&](Vec3 step) {
                const Vec3 waist = pilot.feet + Vec3(0, 0.6F, 0);
                const bool walled = !is_line_open(pilot.world, pilot.player, waist, EntityId::none, waist + step);
                return walled ? 2 : shade.exposure_of(pilot.player, step);
            };
            sign = cost(side * (sign * 1.6F * clear)) > cost(side * (-sign * 1.6F * clear)) ? -sign : sign;
        }
        pilot.step_along(std::abs(off) < clear ? side * sign : Vec3(0));
        pilot.command.aim = false;
        return;
    }
}

}  // namespace enfilade
