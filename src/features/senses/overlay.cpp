#include "features/senses/overlay.hpp"

#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "features/senses/sight.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color sight_color{0.55F, 0.85F, 1};

std::string sight_caption(const World& world, EntityId entity, const Senses& senses, float reach) {
    using namespace sketching;
    std::string text = "sees " + metres(senses.distance) + " over " + degrees(senses.field_of_view);
    if (reach < senses.distance) {
        list(text, metres(reach) + " away from lamps");
    }
    list(text, metres(senses.nearby) + " all round");
    if (const auto* mind = world.find<Mind>(entity); mind != nullptr && mind->passive) {
        list(text, "but is passive");
    }
    return text;
}

/// Distance and bearing are measured from its position. Only the line of sight starts at its eye.
void sketch_sight(const World& world, EntityId entity, Sketch& sketch) {
    using namespace sketching;
    const auto& senses = world.get<Senses>(entity);
    const auto& place = world.get<Transform>(entity);
    const Color color = stressed(sight_color, entity == sketch.selected);
    const float half = senses.field_of_view / 2;
    const float reach = reach_of_sight(senses, world.resource<LightLevel>().level);
    const auto rim = [&](float yaw) { return place.position + (place.rotation * forward(facing(yaw)) * reach); };
    arc(sketch, -half, half, color, rim);
    if (!sees_all_round(senses)) {
        sketch.line(place.position, rim(-half), color);
        sketch.line(place.position, rim(half), color);
    }
    const Vec3 eye = sight_origin(world, entity, senses);
    if (senses.knows.sees() && senses.knows.place) {
        sketch.arrow(eye, *senses.knows.place, color);
    }
    if (entity != sketch.selected) {
        return;
    }
    if (sees_all_round(senses)) {
        sketch.sphere(place.position, senses.distance, color);
    } else {
        sketch.cone(place.position, forward(place.rotation), half, senses.distance, color);
    }
    sketch.sphere(place.position, std::min(senses.nearby, senses.distance), color);
    star(sketch, eye, 0.1F, color);
    sketch.captions.push_back({eye, sight_caption(world, entity, senses, reach), color});
}

}  // namespace

void add_sight_overlay(Registry& registry) {
    registry.overlay("Sight cones", "How far and how wide each sees in the level's light, and whom.",
                     [](const World& world, Sketch& sketch) {
                         for (const EntityId entity : sketching::nearest<Senses>(world, sketch, 48)) {
                             if (!is_dead(world, entity)) {
                                 sketch_sight(world, entity, sketch);
                             }
                         }
                     });
}

}  // namespace enfilade
