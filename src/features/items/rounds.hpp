#pragma once

#include "enfilade/core/ids.hpp"

/// Where guns get their rounds: from the items in their owner's inventory that supply an ammo.
namespace enfilade {

class World;

/// The largest int if they never run out: when the entity has no inventory, or one with `unlimited_ammo`, or when no
/// item of the game supplies that ammo. The two calls below then do nothing.
[[nodiscard]] int spare_rounds(const World& world, EntityId entity, Ref<"ammo"> ammo);
/// Takes at most as many as there are.
void take_rounds(World& world, EntityId entity, Ref<"ammo"> ammo, int count);
/// For rounds that come out of a gun. What does not fit is dropped.
void return_rounds(World& world, EntityId entity, Ref<"ammo"> ammo, int count);

}  // namespace enfilade
