#pragma once

#include "enfilade/features/items/items.hpp"

namespace enfilade {

/// Whether the boost would change anything for the entity.
[[nodiscard]] bool would_help(const World& world, EntityId entity, const Boost& boost);
/// Gives the entity the effect of one of an item that has a `Boost`, with its cue and event.
void apply_boost(World& world, EntityId entity, ItemId item);
/// As `Heal` chooses. The entity must have an inventory.
Result<std::size_t> best_healing(const World& world, EntityId entity);

}  // namespace enfilade
