#include <set>

#include "enfilade/features/player/player.hpp"
#include "enfilade/rules/ambience/ambience.hpp"
#include "features/halls/parts.hpp"
#include "world/scenery.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color density_color{0.7F, 0.85F, 0.2F};
constexpr Color ambience_color{0.45F, 0.55F, 1};

std::string names_in(const Content& content, const Assortment& assortment) {
    std::string text;
    for (const auto& [prefab, weight] : assortment.prefabs) {
        if (prefab && weight > 0) {
            sketching::list(text, content[prefab].name());
        }
    }
    return text;
}

/// They do their work before the level begins, so they are found among its placements and not its entities.
void sketch_density_areas(const World& world, Sketch& sketch) {
    using namespace sketching;
    const std::string_view selected = world.exists(sketch.selected) ? world.name_of(sketch.selected) : "";
    for (const Placement& placement : placements_of(world)) {
        const auto* area = placement.source != nullptr ? placement.source->find<DensityArea>() : nullptr;
        if (area == nullptr) {
            continue;
        }
        const Transform place = transform_of(placement);
        const Color color = stressed(density_color, placement.name == selected);
        const auto corner = [&](float x, float z) {
            return place.apply(area->size * Vec3(x, -1, z) / 2.0F) + Vec3(0, 0.02F, 0);
        };
        sketch.box(place, area->size, color);
        quad(sketch, {corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)}, thinned(color, 0.35F));
        if (placement.name == selected) {
            sketch.captions.push_back({place.position,
                                       figure(area->assortment.density) + " to the m² over " +
                                           figure(ground_area_of(*area, place)) +
                                           " m²: " + names_in(world.content(), area->assortment),
                                       color});
        }
    }
}

/// The areas go wherever the listener goes.
void sketch_ambience(const World& world, Sketch& sketch) {
    using namespace sketching;
    const AmbienceId ambience = ambience_of(world.content(), world.level());
    if (!ambience) {
        return;
    }
    const bool is_selected = world.exists(sketch.selected);
    const EntityId player = find_player(world);
    const EntityId listener = is_selected ? sketch.selected : player;
    Vec3 ear = sketch.eye;
    if (listener != EntityId::none) {
        ear = listener == player ? eye_of(world, player).position : world.get<Transform>(listener).position;
    }
    // Sounds often share an area, and their captions would cover each other.
    std::map<std::array<float, 4>, std::set<std::string_view>> areas;
    for (const auto& [name, track] : world.content()[ambience].get<Ambience>().tracks) {
        for (const AmbientSound& sound : track.sounds) {
            if (sound.spatial) {
                areas[{sound.area.x, sound.area.y, sound.area.z, sound.dead_zone}].insert(name);
            }
        }
    }
    const Color color = stressed(ambience_color, is_selected);
    for (const auto& [figures, tracks] : areas) {
        const auto& [x, y, z, dead_zone] = figures;
        sketch.box({ear}, {x, y, z}, color);
        sketch.sphere(ear, dead_zone, color);
        std::string text;
        for (const std::string_view track : tracks) {
            list(text, track);
        }
        if (is_selected) {
            sketch.captions.push_back({ear + Vec3(0, y / 2, -z / 2),
                                       text + ": " + metres({x, y, z}) + ", none within " + metres(dead_zone), color});
        }
    }
}

}  // namespace

void add_hall_overlays(Registry& registry) {
    registry.overlay("Density areas", "The boxes that strew their own assortments.", sketch_density_areas);
    registry.overlay("Ambience areas",
                     "Where ambient sounds come from, and their dead zones, round the selection or else the player.",
                     sketch_ambience);
}

}  // namespace enfilade
