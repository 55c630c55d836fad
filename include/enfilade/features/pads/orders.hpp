#pragma once

#include "enfilade/features/targeting/targeting.hpp"

/// What a player can tell the turrets of their own faction, from anywhere, by `Command::add`. An order that cannot be
/// obeyed changes nothing, and an `Announcement` says why.
namespace enfilade {

/// Replaces a turret's belt.
struct SetBelt {
    EntityId turret = EntityId::none;
    /// Each is empty, or a round that its autoloader accepts. They may not all be empty.
    std::vector<Ref<"ammo">> slots;

    static void describe(Fields<SetBelt>& fields);
};

/// Changes what a turret shoots at first.
struct SetPriorities {
    EntityId turret = EntityId::none;
    /// Empty: nearest first.
    PrioritiesId priorities;

    static void describe(Fields<SetPriorities>& fields);
};

/// Whether it is a living turret of the living player's faction.
[[nodiscard]] bool takes_orders(const World& world, EntityId turret);
/// The error is in words for the player.
Result<> may(const World& world, const SetBelt& order);

}  // namespace enfilade
