#include "features/turrets/quarry.hpp"

#include <algorithm>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"

namespace enfilade {
namespace {

/// It waits this long for a friend to pass before it looks for another target.
constexpr Tick patience_with_friends = ticks_per_second / 2;

bool is_quarry(const Turret& turret, const Sighting& sighting) {
    return turret.target == sighting.target && turret.subtarget == sighting.subtarget;
}

/// Nothing if it is dead, or out of the reach of the joints or of the round.
std::optional<GunLay> lay_on(const Emplacement& site, const Sighting& sighting, AmmoId ammo) {
    const std::optional<AimPoint> point = locate(site.world, sighting);
    if (!point) {
        return std::nullopt;
    }
    const Vec3 breech = site.breech();
    Vec3 way = point->position - breech;
    if (site.gun.fires == Delivery::bullets) {
        const Projectile& projectile = projectile_of(site.world.content(), ammo);
        // A bullet starts a barrel's length ahead of the breech, and within a tick it meets a target that stands still.
        const float head_start =
            (glm::distance(breech, site.muzzle()) / projectile.flight().muzzle_velocity) + (tick_seconds / 2);
        const Result<Lead> lead = lead_target(projectile, conditions_now(site.world),
                                              {.origin = breech,
                                               .target = point->position - (point->velocity * head_start),
                                               .target_velocity = point->velocity});
        if (!lead) {
            return std::nullopt;
        }
        way = lead->direction * glm::distance(lead->point, breech);
    }
    // The slack keeps a target that wavers at a stop from being dropped and taken up by turns.
    const float slack = is_quarry(site.turret, sighting) ? site.attitude.tolerance : 0;
    return site.attitude.reaches(site.local(way), slack)
               ? std::optional(GunLay{site.local(way), site.local(point->velocity)})
               : std::nullopt;
}

/// The first that passes, of the scanner's target, the turret's own, and then the rest in their order.
std::optional<Quarry> first_quarry(const Emplacement& site, AmmoId ammo, auto passes) {
    std::optional<Quarry> chosen;
    const auto consider = [&](const Sighting& sighting) {
        if (const auto lay = chosen ? std::nullopt : lay_on(site, sighting, ammo); lay && passes(*lay)) {
            chosen = {&sighting, *lay};
        }
    };
    if (site.scanner.target) {
        consider(*site.scanner.target);
    }
    for (const bool own : {true, false}) {
        for (const Sighting& sighting : site.scanner.found) {
            if ((sighting.target == site.turret.target) == own) {
                consider(sighting);
            }
        }
    }
    return chosen;
}

}  // namespace

void narrow_to_joints(Scanner& scanner, const AttitudeControl& attitude) {
    scanner.pitch =
        glm::clamp(scanner.pitch, std::max(attitude.pitch.min, -pi / 2), std::min(attitude.pitch.max, pi / 2));
    scanner.yaw = shared_arc(scanner.yaw, attitude.yaw).value_or(scanner.yaw);
}

std::optional<Quarry> first_choice(const Emplacement& site) {
    narrow_to_joints(site.scanner, site.attitude);
    const std::optional<std::size_t> slot = site.autoloader.belt.chambered();
    return slot ? first_quarry(site, site.autoloader.belt.slots[*slot], [](const GunLay& /*lay*/) { return true; })
                : std::nullopt;
}

std::optional<GunLay> choose_quarry(const Emplacement& site, const std::optional<Quarry>& first, Passers& passers,
                                    const RayCaster& hittables) {
    Turret& turret = site.turret;
    std::optional<Quarry> chosen;
    if (const std::optional<std::size_t> slot = site.autoloader.belt.chambered()) {
        const AmmoId ammo = site.autoloader.belt.slots[*slot];
        if (turret.diverted || turret.hindered >= patience_with_friends) {
            chosen = first_quarry(site, ammo, [&](const GunLay& lay) {
                const Vec3 way = site.place.rotation * lay.way;
                return !passers.endangers_friend(site, hittables,
                                                 {site.breech(), glm::normalize(way), glm::length(way)});
            });
        }
        turret.diverted = chosen && site.scanner.target && chosen->sighting != &*site.scanner.target;
        chosen = chosen ? chosen : first;
    }
    if (!chosen) {
        turret.target = EntityId::none;
        turret.subtarget.clear();
        return std::nullopt;
    }
    turret.hindered = turret.target == chosen->sighting->target ? turret.hindered : 0;
    turret.target = chosen->sighting->target;
    turret.subtarget = chosen->sighting->subtarget;
    return chosen->lay;
}

}  // namespace enfilade
