#pragma once

#include "enfilade/features/items/items.hpp"

/// How stacks that have left an inventory come into the world.
namespace enfilade {

enum class Release {
    /// Tossed ahead of its owner, who does not take it back by standing there.
    put_down,
    /// Out of an open container, toward whoever is in front of it.
    popped,
    /// Every way, from what has died or broken. It is litter, unless it is a key.
    scattered,
};

/// Makes pickups of the stacks, or lets their creatures out, and raises the events.
void release(World& world, EntityId from, std::span<const Stack> stacks, Release how);

/// Gives each pickup that content has placed or spawned the components of its item.
void furnish_pickups(World& world);

}  // namespace enfilade
