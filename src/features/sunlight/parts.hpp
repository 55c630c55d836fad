#pragma once

#include "features/sunlight/shade.hpp"
#include "features/sunlight/sunlight.hpp"

/// What the files of this feature share.
namespace enfilade {

/// How near a walker comes to a place in the shade.
inline constexpr float on_the_spot = 0.12F;

/// Whether the sun harmed it in the last tick.
[[nodiscard]] bool burns(const World& world, EntityId entity);

/// The share of its body that a harmful sun reaches, or would if it were `moved` that far.
[[nodiscard]] float danger_to(const World& world, const Shade& shade, EntityId entity, Vec3 moved = Vec3(0));

/// Whether one could go straight from one place on the ground to another, with no wall between and ground to stand on.
[[nodiscard]] bool is_a_step_away(const World& world, EntityId entity, Vec3 from, Vec3 to);

/// The move to the nearest ground, on rings round an entity, whose danger `suits`.
[[nodiscard]] std::optional<Vec3> nearest_ground(const World& world, const Shade& shade, EntityId entity, float within,
                                                 bool (*suits)(float danger));

void add_shade_tasks(Registry& registry);
void add_following(Registry& registry);
void add_shock(Registry& registry);
void add_sun_logic(Registry& registry);
void add_sun_overlay(Registry& registry);

}  // namespace enfilade
