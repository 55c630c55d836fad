#include "features/swarms/parts.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color swarm_color{0.8F, 0.5F, 1};

void sketch_swarms(const World& world, Sketch& sketch) {
    using namespace sketching;
    const auto* chosen = world.find<SwarmMember>(sketch.selected);
    for (const auto [director, swarm] : world.each<Swarm>()) {
        const bool is_selected = director == sketch.selected || (chosen != nullptr && chosen->director == director);
        const Color color = stressed(swarm_color, is_selected);
        const Vec3 home = swarm_home(world, director, swarm);
        sketch.sphere(home, 0.5F, color);
        if (swarm.home) {
            sketch.arrow(world.get<Transform>(director).position, home, color);
        }
        const std::vector<EntityId> members = members_of(world, director);
        for (const EntityId member : members) {
            sketch.line(world.get<Transform>(member).position, home, thinned(color, 0.6F));
        }
        std::string text = "home of " + std::to_string(members.size());
        for (const std::string& name : swarm.spawners) {
            if (const auto* spawner = world.find<Transform>(world.placed(name))) {
                sketch.arrow(spawner->position, home, color);
                list(text, "and of what " + name + " makes");
            }
        }
        if (is_selected) {
            sketch.captions.push_back({home, text, color});
        }
    }
}

}  // namespace

void add_swarm_overlay(Registry& registry) {
    registry.overlay("Swarm homes", "Each swarm's home, with lines from its members and its spawners.", sketch_swarms);
}

}  // namespace enfilade
