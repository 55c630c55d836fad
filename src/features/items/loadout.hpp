#pragma once

#include "enfilade/rules/inventory/inventory.hpp"
#include "enfilade/world/feature.hpp"

namespace enfilade {

/// Puts the stacks in place of all that the entity holds, with no cue. It must have an `Inventory`.
void replace_items(World& world, EntityId entity, std::span<const Stack> stacks);

/// Reports at `path` whatever would be wrong with the stacks in an inventory of this capacity.
void check_items(Preparation& preparation, const std::string& path, std::span<const Stack> stacks, int capacity);

}  // namespace enfilade
