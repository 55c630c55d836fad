#pragma once

#include "features/mortar/mortar.hpp"

/// The pieces of `mortar_feature`.
namespace enfilade {

/// Why the round cannot be called now, in words for the player; or nothing.
[[nodiscard]] std::optional<std::string> refusal_of(const World& world, EntityId box, const std::string& round);
/// Whole seconds until the cooldown ends, rounded up.
[[nodiscard]] Tick seconds_to_wait(const World& world, const Mortar& mortar);

/// Starts a round's delay. From then on it needs nothing of the box.
void order_round(World& world, const Mortar& mortar, const MortarCalled& call);

/// At the prefab's own scale. With no prefab it makes nothing.
EntityId spawn_at(World& world, PrefabId prefab, Vec3 position);

void add_call_boxes(Registry& registry);
void add_marking(Registry& registry);
void add_rounds_in_flight(Registry& registry);
void add_flares(Registry& registry);

}  // namespace enfilade
