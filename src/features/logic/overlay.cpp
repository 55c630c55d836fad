#include "enfilade/features/logic/volumes.hpp"
#include "features/logic/parts.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color volume_color{0.35F, 1, 0.5F};

/// The sides show where the box cuts the ground and the walls.
void sketch_sides(Sketch& sketch, const Transform& place, Vec3 size, Color color) {
    for (const Vec2 side : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, -1), Vec2(-1, 1)}) {
        const auto at = [&](Vec2 corner, float y) { return place.apply(Vec3(corner.x, y, corner.y) * size / 2.0F); };
        const Vec2 next(side.y, -side.x);
        sketching::quad(sketch, {at(side, -1), at(next, -1), at(next, 1), at(side, 1)}, color);
    }
}

std::string noticed_by(const Content& content, const Volume& volume) {
    std::string text;
    for (const std::string& name : volume.objects) {
        sketching::list(text, name);
    }
    for (const PrefabId prefab : volume.prefabs) {
        sketching::list(text, prefab ? "any " + content[prefab].name() : "nothing");
    }
    return text.empty() ? "the player" : text;
}

void sketch_volumes(const World& world, Sketch& sketch) {
    using namespace sketching;
    for (const EntityId entity : nearest<Volume>(world, sketch, 500)) {
        const auto& volume = world.get<Volume>(entity);
        const auto& place = world.get<Transform>(entity);
        const Color color = stressed(volume_color, entity == sketch.selected);
        sketch.box(place, volume.size, color);
        sketch_sides(sketch, place, volume.size, thinned(color, 0.2F));
        if (entity == sketch.selected) {
            sketch.captions.push_back({place.position,
                                       metres(volume.size * glm::abs(place.scale)) + ", notices " +
                                           noticed_by(world.content(), volume) + ", " +
                                           std::to_string(volume.inside.size()) + " inside",
                                       color});
        }
    }
}

}  // namespace

void add_volume_overlay(Registry& registry) {
    registry.overlay("Trigger volumes", "The boxes that notice who comes and goes.", sketch_volumes);
}

}  // namespace enfilade
