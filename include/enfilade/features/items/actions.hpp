#pragma once

#include "enfilade/rules/inventory/inventory.hpp"

/// What a player can do with their belongings, by `Command::add`. One that cannot be done raises `ItemRefused`.
namespace enfilade {

class World;

/// Names a stack by its item, its slot or both. Slots shift while the world runs on, so give both from a list on a
/// screen: if the slot no longer holds the item, the first stack that does is meant.
struct WhichStack {
    ItemId item;
    std::optional<int> slot;

    static void describe(Fields<WhichStack>& fields);
};

/// As `use_item` does.
struct UseItem {
    WhichStack stack;

    static void describe(Fields<UseItem>& fields);
};

/// Takes a weapon in hand.
struct EquipItem {
    WhichStack stack;

    static void describe(Fields<EquipItem>& fields);
};

/// Puts some of a stack down, as a pickup.
struct DropItem {
    WhichStack stack;
    /// Unset for all.
    std::optional<int> count;

    static void describe(Fields<DropItem>& fields);
};

/// Moves some of a stack to a free slot.
struct SplitStack {
    WhichStack stack;
    /// Unset for half.
    std::optional<int> count;

    static void describe(Fields<SplitStack>& fields);
};

/// Moves as many as fit to the stack in the slot `into`.
struct MergeStacks {
    WhichStack stack;
    int into = 0;

    static void describe(Fields<MergeStacks>& fields);
};

/// With an open container that is in reach and in sight.
struct TransferItem {
    EntityId container = EntityId::none;
    /// From the container, rather than into it.
    bool take = false;
    WhichStack stack;
    /// Unset for all.
    std::optional<int> count;

    static void describe(Fields<TransferItem>& fields);
};

/// The first that a `TransferItem` could name, or `none`.
[[nodiscard]] EntityId container_at_hand(const World& world, EntityId player);

/// Uses the smallest healing item that restores all health, or else the largest.
struct Heal {
    static void describe(Fields<Heal>& fields);
};

/// Drops the weapon in hand, unless it is built in.
struct DropWeapon {
    static void describe(Fields<DropWeapon>& fields);
};

/// Event: a player could not do something with an item. An `Announcement` says the same.
struct ItemRefused {
    EntityId entity = EntityId::none;
    std::string reason;

    static void describe(Fields<ItemRefused>& fields);
};

}  // namespace enfilade
