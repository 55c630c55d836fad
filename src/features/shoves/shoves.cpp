#include "enfilade/features/shoves/shoves.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"

namespace enfilade {

void Shoved::describe(Fields<Shoved>& fields) {
    fields.call("shoved", "A blow or a blast pushes something.");
    fields.add("entity", &Shoved::entity, "What.");
    fields.add("impulse", &Shoved::impulse, "The momentum that it is given, in N·s.");
    fields.add("point", &Shoved::point, "Where.").unit(Quantity::length);
}

void shove(World& world, EntityId entity, Vec3 impulse, Vec3 point, float most_speed) {
    const float strength = glm::length(impulse);
    if (!std::isnormal(strength) || !world.exists(entity)) {
        return;
    }
    if (const auto* body = world.find<Body>(entity)) {
        impulse *= std::min(1.0F, body->mass * most_speed / strength);
        if (auto* stance = world.find<Stance>(entity)) {
            constexpr float fastest = 1000;
            stance->velocity = glm::clamp(stance->velocity + impulse / body->mass, -fastest, fastest);
        } else {
            world.physics().push(entity, impulse, point);
        }
    }
    world.emit(Shoved{entity, impulse, point});
}

void shoves_feature(Registry& registry) {
    registry.event<Shoved>();
}

}  // namespace enfilade
