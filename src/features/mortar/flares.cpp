#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/world/world.hpp"
#include "features/limbs/cover.hpp"
#include "features/mortar/parts.hpp"

namespace enfilade {
namespace {

/// `hang` is from its origin to its light, which is what lands.
void sink(const World& world, EntityId entity, const Flare& flare, Vec3 hang, Transform& place) {
    constexpr float clearance = 0.4F;
    const Vec3 step = (wind_now(world) * flare.drift - Vec3(0, flare.sink_speed, 0)) * tick_seconds;
    const Vec3 lowest = hang + Vec3(0, -clearance, 0);
    if (first_cover(world, {place.position, place.position + step + lowest, static_cast<Handle>(entity)},
                    EntityId::none)) {
        return;
    }
    place.position += step;
    // Two swings that are out of step, so that it never quite repeats.
    const auto seconds = static_cast<float>(to_seconds(flare.burned));
    place.rotation = facing(0, flare.sway * std::sin(1.7F * seconds), flare.sway * std::sin(1.3F * seconds));
}

void burn_flares(World& world) {
    constexpr Tick trail_period = 12;
    for (auto [entity, flare] : world.each<Flare>()) {
        const Tick life = to_ticks(flare.burn_time);
        const Tick left = life - flare.burned++;
        if (left <= 1) {
            world.destroy(entity);
            continue;
        }
        auto* light = world.find<Light>(entity);
        const Vec3 hang = light != nullptr ? light->offset : Vec3(0);
        auto& place = world.get<Transform>(entity);
        sink(world, entity, flare, hang * place.scale, place);
        if (light != nullptr && 10 * left <= life) {
            // Its range shrinks too, or eyes would go by a light that seems to be out.
            const float kept = static_cast<float>(left - 1) / static_cast<float>(left);
            light->intensity *= kept;
            light->range = std::max(light->range * std::pow(kept, 0.25F), 0.01F);
        }
        if (flare.burned % trail_period == 1) {
            cue(world, {flare.trail, place.apply(hang)});
        }
    }
}

}  // namespace

void add_flares(Registry& registry) {
    registry.component<Flare>();
    registry.system(Phase::move, "burn flares", burn_flares);
}

}  // namespace enfilade
