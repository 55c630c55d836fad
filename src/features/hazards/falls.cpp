#include "features/hazards/falls.hpp"

#include <algorithm>

#include "enfilade/world/world.hpp"
#include "features/hazards/hazards.hpp"

namespace enfilade {
namespace {

constexpr float fastest = 1000;

void land(World& world, EntityId entity, const Falls& falls, Vec3 feet) {
    const float height = falls.speed * falls.speed / (2 * gravity);
    const Stat* health = find_stat(world, entity, stat_with(world, StatRole::health));
    if (height <= falls.safe_height || health == nullptr || is_dead(world, entity)) {
        return;
    }
    const float share = (height - falls.safe_height) / (falls.lethal_height - falls.safe_height);
    Damage damage{.amount = std::min(share * (max_of(*health) - health->min), most_damage), .point = feet};
    for (const DamageTypeId type : falls.types) {
        damage.types.include(type);
    }
    cue(world, {.effect = falls.cue, .position = feet, .by = entity});
    std::ignore = hurt(world, entity, damage);
}

/// It goes by how things move and not by what moves them, so it serves walkers and loose bodies alike.
void watch_falls(World& world) {
    constexpr float pull = gravity * tick_seconds;
    for (auto [entity, falls] : world.each<Falls>()) {
        const Vec3 feet = world.get<Transform>(entity).position;
        const float speed = (falls.height.value_or(feet.y) - feet.y) / tick_seconds;
        falls.height = feet.y;
        if (speed < falls.speed / 2) {
            land(world, entity, falls, feet);
            falls.speed = 0;
        } else {
            // A step down or a teleport gains no more than a fall could. The last tick of a fall is cut short by the
            // ground, and loses next to nothing.
            falls.speed =
                std::clamp(std::clamp(speed, falls.speed - (pull / 4), falls.speed + (2 * pull)), 0.0F, fastest);
        }
    }
}

}  // namespace

void Falls::describe(Fields<Falls>& fields) {
    using enum Quantity;
    fields.call("falls", "Makes landings hurt.");
    fields.add("safe_height", &Falls::safe_height, "A fall from this high does no harm.").unit(length).range(0, 1e4);
    fields.add("lethal_height", &Falls::lethal_height, "One from this high takes all the health that it can have.")
        .unit(length)
        .range(0, 1e4);
    fields.add("types", &Falls::types, "Of the damage.");
    fields.add("cue", &Falls::cue, "A landing that hurts.");
    fields.add("height", &Falls::height, "Where it was in the last tick.").unit(length).state();
    fields.add("speed", &Falls::speed, "How fast it is falling.").unit(Quantity::speed).range(0, fastest).state();
    fields.check([](const Falls& falls, Faults& faults) {
        if (falls.lethal_height <= falls.safe_height) {
            faults.push_back({"lethal_height", "must be above safe_height"});
        }
    });
}

void add_falls(Registry& registry) {
    registry.component<Falls>();
    registry.system(Phase::hurt, "watch falls", watch_falls);
}

}  // namespace enfilade
