#pragma once

#include "enfilade/features/items/items.hpp"

namespace enfilade {

/// Whether `pick_up` would take any of the stack.
[[nodiscard]] bool can_take(const World& world, EntityId entity, const Stack& stack);
/// Uses or stores as many as the entity can, as they come from `source`, and returns how many.
Result<int> receive(World& world, EntityId entity, const Stack& stack, EntityId source);
/// Takes every stack out of an entity that has an inventory.
[[nodiscard]] std::vector<Stack> empty_out(World& world, EntityId entity);

/// Each tick: the dead drop all that they hold, the disarmed what is in their hand, and arsenals follow.
void tend_inventories(World& world);

}  // namespace enfilade
