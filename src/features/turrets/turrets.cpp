#include "enfilade/features/turrets/turrets.hpp"

#include <cmath>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/physics/physics.hpp"
#include "features/each_feature.hpp"
#include "features/turrets/friends.hpp"
#include "features/turrets/overlay.hpp"
#include "features/turrets/quarry.hpp"
#include "features/turrets/show.hpp"
#include "world/parallel.hpp"

namespace enfilade {
namespace {

/// It waits where it is for the next target for this long, and then sweeps, once to and fro in `sweep_period`.
constexpr float wait_before_sweep = 2;
constexpr double sweep_period = 9;

void keep_watch(const Emplacement& site, Rotor* rotor) {
    Turret& turret = site.turret;
    AttitudeControl& attitude = site.attitude;
    const double time = to_seconds(++turret.idle) - wait_before_sweep;
    turret.hindered = 0;
    turret.bearing = time <= 0 ? attitude.yaw.angle : turret.bearing;
    std::optional<GunLay> lay;
    if (time > 0) {
        const auto phase = static_cast<float>(std::fmod(time, sweep_period) / sweep_period);
        const float yaw = turret.bearing + (turret.sweep * std::sin(2 * pi * phase));
        constexpr float leisurely = 25 * degree;
        const float level = std::clamp(0.0F, attitude.pitch.min, attitude.pitch.max);
        lay = {forward(facing(attitude.yaw.is_free() ? yaw : std::clamp(yaw, attitude.yaw.min, attitude.yaw.max),
                              approach(attitude.pitch.angle, level, leisurely * tick_seconds)))};
    }
    attitude.steer(lay, tick_seconds);
    site.autoloader.advance(tick_seconds);
    if (rotor != nullptr) {
        rotor->advance(false, tick_seconds);
    }
}

void fire_round(const Emplacement& site, const RayCaster& hittables) {
    World& world = site.world;
    const AmmoId ammo = *site.autoloader.draw();
    const Vec3 muzzle = site.muzzle();
    // The muzzle may be in a wall, or in the target.
    const Vec3 origin = hittables.first_hit({site.breech(), muzzle, handle_of(site.entity)}) ? site.breech() : muzzle;
    Random random = world.random(site.entity, "turret");
    const Vec3 way = random.in_cone(site.bore(), site.gun.spread);
    const auto& pellets = world.content()[ammo].get<Pellets>();
    for (int i = 0; i < pellets.count; ++i) {
        const Shot shot{ammo, origin, random.in_cone(way, pellets.spread), 0, site.entity};
        if (site.gun.fires == Delivery::ray) {
            world.emit(RayShot{shot, site.reach()});
        } else {
            world.emit(shot);
        }
    }
    site.gun.kick = 1;
    cue(world, {.effect = site.gun.cue, .position = muzzle, .direction = site.bore(), .by = site.entity});
    world.emit(TurretFired{site.entity, ammo, site.turret.target, site.turret.subtarget});
}

void run_turret(const Emplacement& site, const std::optional<Quarry>& first, Passers& passers,
                const RayCaster& hittables) {
    auto* spin = site.world.find<SpinUp>(site.entity);
    Rotor* rotor = spin != nullptr ? &spin->rotor : nullptr;
    site.gun.kick = approach(site.gun.kick, 0, tick_seconds / site.gun.recovery);
    const std::optional<GunLay> lay = choose_quarry(site, first, passers, hittables);
    if (!lay) {
        keep_watch(site, rotor);
        return;
    }
    site.turret.idle = 0;
    if (!work_turret(site.attitude, site.autoloader, rotor, lay, tick_seconds)) {
        return;
    }
    if (passers.endangers_friend(site, hittables, {site.breech(), site.bore(), glm::length(lay->way)})) {
        ++site.turret.hindered;
    } else {
        site.turret.hindered = 0;
        fire_round(site, hittables);
    }
}

void run_turrets(World& world) {
    struct TurretWork {
        std::vector<std::optional<Quarry>> choices;
        Passers passers;
    };
    auto& work = world.cache<TurretWork>();
    const Rows<Turret> turrets = world.each<Turret>();
    // Leading a target takes several trial shots, and is most of a turret's work.
    work.choices.resize(turrets.size());
    each_in_parallel(world, turrets.size(), 4, [&](std::size_t row) {
        const std::optional<Emplacement> site = Emplacement::of(world, turrets[row].id, turrets[row].value);
        work.choices[row] = site ? first_choice(*site) : std::nullopt;
    });

    const Hittables hittables(world);
    work.passers.forget();
    for (std::size_t row = 0; row < turrets.size(); ++row) {
        auto [entity, turret] = turrets[row];
        if (const std::optional<Emplacement> site = Emplacement::of(world, entity, turret)) {
            run_turret(*site, work.choices[row], work.passers, hittables);
            show_turret(*site, hittables);
        } else {
            turret.target = EntityId::none;
            turret.subtarget.clear();
            darken_turret(world, entity);
        }
    }
}

}  // namespace

void turrets_feature(Registry& registry) {
    registry.component<Turret>();
    registry.component<AttitudeControl>();
    registry.component<Autoloader>();
    registry.component<TurretGun>();
    registry.component<SpinUp>();
    registry.component<LaserSight>();
    registry.event<TurretFired>();
    registry.prepare("prefab", check_turret);
    registry.prepare("level", check_placed_guns);
    registry.system(Phase::fire, "run turrets", run_turrets);
    add_scanner_overlay(registry);
}

}  // namespace enfilade
