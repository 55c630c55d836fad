#include "enfilade/features/bullets/bullets.hpp"

#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/presentation/trail.hpp"

namespace enfilade {
namespace {

/// The content's ammo and surfaces as the rules take them, and the rules' working memory.
struct BulletWork {
    std::vector<Projectile> ammo;
    std::vector<Resistance> surfaces;
    BulletStepper stepper;
    /// The same ammo as rays fly it, the ray in flight, and what clears that without giving up its memory.
    std::vector<Projectile> straight;
    Bullets ray;
    Bullets no_ray;
};

BulletWork& work_of(World& world) {
    auto& work = world.cache<BulletWork>();
    if (work.ammo.empty() && !world.content().all(AmmoId::kind).empty()) {
        for (const Definition& ammo : world.content().all(AmmoId::kind)) {
            work.ammo.push_back(*ammo.prepared<Projectile>());
        }
        for (const Definition& surface : world.content().all(SurfaceId::kind)) {
            work.surfaces.push_back(resistance_of(surface.get<ResistanceRecipe>()));
        }
    }
    return work;
}

void cue_impact(World& world, const Strike& strike, SurfaceId surface) {
    if (!surface) {
        return;
    }
    const auto& effects = world.content()[surface].get<ImpactEffects>();
    const EffectId effect = strike.outcome == Impact::pierce     ? effects.pierce
                            : strike.outcome == Impact::ricochet ? effects.ricochet
                                                                 : effects.stop;
    if (!effect) {
        return;
    }
    const auto entity = static_cast<EntityId>(strike.handle);
    world.emit(Cue{effect, strike.point, strike.normal, entity});
    if (strike.exit) {
        // Casts report only where they enter, so the far face's normal comes from looking back at it.
        constexpr float near = 0.01F;
        const Vec3 step = strike.direction * near;
        const std::optional<RayHit> far = world.physics().first_hit({*strike.exit + step, *strike.exit - step});
        world.emit(
            Cue{effect, *strike.exit, far && far->handle == strike.handle ? far->normal : -strike.normal, entity});
    }
}

void report_strike(World& world, const Strike& strike) {
    const auto entity = static_cast<EntityId>(strike.handle);
    // Terrain stops a bullet whatever it is made of, so casts leave its surface out.
    const auto* collider = world.find<Collider>(entity);
    const SurfaceId surface = strike.surface || collider == nullptr ? strike.surface : collider->surface;
    world.emit(BulletHit{strike.ammo, static_cast<EntityId>(strike.shooter), entity, strike.point, strike.normal,
                         strike.direction, surface, strike.outcome, strike.energy_before, strike.energy_after,
                         strike.distance, strike.part, strike.tag});
    cue_impact(world, strike, surface);
    if (const auto* body = world.find<Body>(entity); body != nullptr && body->motion == Motion::loose) {
        world.physics().push(entity, strike.impulse, strike.point);
    }
}

/// `count` tells the shots of one tick apart.
Launch launch_of(const World& world, const Shot& shot, std::uint64_t count) {
    const bool tracer =
        (shot.ammo && world.content()[shot.ammo].get<AmmoInfo>().tracer) || world.find<Trail>(shot.shooter) != nullptr;
    const Random random = world.random(shot.shooter, "bullet").fork(count);
    // 53 bits, so that any reader of an event log holds it exactly.
    const std::uint64_t tag = random.fork("tag").next() >> 11U;
    return {shot.ammo, shot.origin, shot.direction, shot.twist, handle_of(shot.shooter), random, tracer, tag};
}

void report_step(World& world, const BulletStepper& stepper) {
    for (const Strike& strike : stepper.strikes()) {
        report_strike(world, strike);
    }
    for (const Trace& trace : stepper.traces()) {
        world.emit(Streak{trace.from, trace.to, world.content()[trace.ammo].get<AmmoInfo>().color, trace.flown,
                          static_cast<EntityId>(trace.shooter)});
    }
}

/// A ray is a bullet that feels neither air nor gravity, and makes its whole flight in one tick.
void fly_ray(World& world, BulletWork& work, const RayCaster& caster, Launch shot, float reach) {
    for (std::size_t i = work.straight.size(); i < work.ammo.size(); ++i) {
        const Flight& flight = work.ammo[i].flight();
        work.straight.push_back(*Projectile::from({.drag = DragModel::none,
                                                   .mass = flight.mass,
                                                   .muzzle_velocity = flight.muzzle_velocity,
                                                   .diameter = flight.diameter,
                                                   .gravity = 0,
                                                   .stops_at_contact = flight.stops_at_contact}));
    }
    const Ballistics ballistics{work.straight, work.surfaces, conditions_now(world)};
    shot.twist = 0;
    work.ray = work.no_ray;
    if (reach > 0 && launch(work.ray, ballistics, shot)) {
        const float seconds = reach / work.straight[shot.ammo.index].flight().muzzle_velocity;
        work.stepper.step(work.ray, ballistics, caster, std::min(seconds, bullet_lifetime));
        report_step(world, work.stepper);
    }
}

void fly_bullets(World& world) {
    BulletWork& work = work_of(world);
    auto& bullets = world.resource<Bullets>();
    const Ballistics ballistics{work.ammo, work.surfaces, conditions_now(world)};
    std::uint64_t count = 0;
    for (const Shot& shot : world.events<Shot>()) {
        launch(bullets, ballistics, launch_of(world, shot, count++));
    }
    const Hittables hittables(world);
    work.stepper.step(bullets, ballistics, hittables, tick_seconds);
    report_step(world, work.stepper);
    for (const RayShot& ray : world.events<RayShot>()) {
        fly_ray(world, work, hittables, launch_of(world, ray.shot, count++), ray.reach);
    }
}

void prepare_ammo(Preparation& preparation) {
    preparation.keep(*Projectile::from(preparation.definition().get<Flight>()));
}

}  // namespace

Conditions conditions_now(const World& world) {
    return {world.resource<Weather>(), world.random("gusts"), to_seconds(world.tick())};
}

Vec3 wind_now(const World& world) {
    return wind_at(conditions_now(world));
}

const Projectile& projectile_of(const Content& content, AmmoId ammo) {
    return *content[ammo].prepared<Projectile>();
}

void bullets_feature(Registry& registry) {
    registry.kind(AmmoId::kind, "A kind of bullet.");
    registry.part<Flight>(AmmoId::kind).required();
    registry.part<AmmoInfo>(AmmoId::kind).inlined();
    registry.part<Appearance>(AmmoId::kind);
    registry.part<Light>(AmmoId::kind);
    registry.prepare(AmmoId::kind, prepare_ammo);
    registry.part<ResistanceRecipe>(SurfaceId::kind);
    registry.part<ImpactEffects>(SurfaceId::kind);
    registry.part<Weather>(LevelId::kind);
    registry.resource<Weather>();
    registry.resource<Bullets>();
    registry.event<Shot>();
    registry.event<RayShot>();
    registry.event<BulletHit>();
    registry.system(Phase::fly, "fly bullets", fly_bullets);
}

}  // namespace enfilade
