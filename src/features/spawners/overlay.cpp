#include "features/spawners/parts.hpp"
#include "features/spawners/planning.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color spawner_color{1, 0.3F, 0.85F};

std::string names_made_by(const Content& content, const Spawner& spawner) {
    std::string text;
    for (const PrefabId prefab : brood_of(content, spawner)) {
        sketching::list(text, content[prefab].name());
    }
    return text;
}

std::string figures_of(const Spawner& spawner) {
    using namespace sketching;
    const std::optional<int> planned = planned_by(spawner);
    std::string text = std::to_string(spawner.made) + " made" + (planned ? " of " + std::to_string(*planned) : "");
    if (spawner.waves.size() > 1) {
        text += " in " + std::to_string(spawner.waves.size()) + " waves";
    }
    list(text, std::to_string(spawner.alive) + " alive of at most " + std::to_string(spawner.most_alive));
    if (std::ranges::none_of(spawner.waves, [](const SpawnWave& wave) { return wave.interval.has_value(); })) {
        const Vec2 interval = spawner.interval;
        list(text, "every " + figure(interval.x) + (interval.y > interval.x ? " to " + figure(interval.y) : "") + " s");
    }
    if (!spawner.running) {
        list(text, "stopped");
    }
    return text;
}

/// The box turns with its site but does not scale, and what appears in it faces the arrow's way.
void sketch_site(const Transform& site, const Spawner& spawner, Color color, Sketch& sketch) {
    sketch.box({site.position, site.rotation}, spawner.area, color);
    sketch.circle(site.position, {0, 1, 0}, spawner.room, color);
    sketch.arrow(site.position, site.position + (forward(facing(yaw_of(forward(site.rotation)))) * 1.5F), color);
}

void sketch_spawners(const World& world, Sketch& sketch) {
    for (const EntityId entity : sketching::nearest<Spawner>(world, sketch, 100)) {
        const auto& spawner = world.get<Spawner>(entity);
        const auto& place = world.get<Transform>(entity);
        const bool is_selected = entity == sketch.selected;
        const Color color = sketching::stressed(spawner_color, is_selected);
        if (spawner.at.empty()) {
            sketch_site(place, spawner, color, sketch);
        }
        for (const std::string& name : spawner.at) {
            if (const auto* site = world.find<Transform>(world.placed(name))) {
                sketch_site(*site, spawner, color, sketch);
                sketch.line(place.position, site->position, sketching::thinned(color, 0.5F));
            }
        }
        sketch.captions.push_back(
            {place.position, names_made_by(world.content(), spawner) + (is_selected ? ": " + figures_of(spawner) : ""),
             color});
    }
}

}  // namespace

void add_spawner_overlay(Registry& registry) {
    registry.overlay("Spawners", "Where spawners make things, which way those face, and what they are.",
                     sketch_spawners);
}

}  // namespace enfilade
