#include "editor/tools/trial_flight.hpp"

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/limbs/hittables.hpp"

namespace enfilade::editor {

TrialFlight fly_through(const World& world, AmmoId ammo, const Ray& aim, std::uint64_t seed) {
    std::vector<Resistance> surfaces;
    for (const Definition& surface : world.content().all(SurfaceId::kind)) {
        surfaces.push_back(resistance_of(surface.get<ResistanceRecipe>()));
    }
    Ballistics ballistics{{&projectile_of(world.content(), ammo), 1}, surfaces, conditions_now(world)};
    Bullets bullets;
    launch(bullets, ballistics,
           {.ammo = {0}, .origin = aim.origin, .direction = aim.way, .random = {seed}, .traced = true});
    const Hittables hittables(world);
    BulletStepper stepper;
    TrialFlight flight;
    while (bullets.size() > 0) {
        stepper.step(bullets, ballistics, hittables, tick_seconds);
        ballistics.conditions.time += tick_seconds;
        flight.path.insert(flight.path.end(), stepper.traces().begin(), stepper.traces().end());
        flight.strikes.insert(flight.strikes.end(), stepper.strikes().begin(), stepper.strikes().end());
    }
    return flight;
}

}  // namespace enfilade::editor
