#pragma once

#include <span>

#include "enfilade/rules/weapons/gun.hpp"

namespace enfilade {

using ItemId = Ref<"item">;

/// The most that one stack, or one request, may count.
inline constexpr int most_items = 1'000'000;

/// How many of each item go in one stack, by the index of its id. An item past the end does not stack.
using StackSizes = std::span<const int>;

/// What a weapon takes with it from hand to hand. What is unset means the first that the weapon lists.
struct StowedGun {
    Ref<"ammo"> calibre;
    std::optional<float> zero;
    std::optional<float> zoom;
    Gun gun;

    static void describe(Fields<StowedGun>& fields);
};

/// Some of one item. It takes one slot of an inventory.
struct Stack {
    ItemId item;
    int count = 1;
    /// A stack that has this never merges. A weapon without it is full, and as it was made.
    std::optional<StowedGun> gun;
    /// It is in its owner's hand.
    bool equipped = false;
    /// For the host, to tie its own state to a stack while slots shift. It is 0 in a stack that comes or goes.
    int serial = 0;

    static void describe(Fields<Stack>& fields);
};

/// What a player, an enemy or a container holds. A slot is an index into `stacks`, which has no gaps.
///
/// A call that fails says why and changes nothing, and none makes or loses an item. Limits apply only to what comes in:
/// an inventory that is over its capacity, or a stack over its size, keeps all that it has.
struct Inventory {
    std::vector<Stack> stacks;
    /// In stacks.
    int capacity = 24;
    /// Its owner's guns load without drawing on it. These rules do not act on it.
    bool unlimited_ammo = false;

    /// In all stacks.
    [[nodiscard]] int count_of(ItemId item) const;
    /// How many more would go in.
    [[nodiscard]] int room_for(const Stack& stack, StackSizes sizes) const;
    /// The first slot that holds the item.
    [[nodiscard]] std::optional<std::size_t> slot_of(ItemId item) const;
    /// The slot of the stack that is `equipped`.
    [[nodiscard]] std::optional<std::size_t> in_hand() const;

    /// Tops up stacks, then begins new ones. Returns how many went in, which may be fewer than all, but not none.
    Result<int> add(const Stack& stack, StackSizes sizes);
    /// Removes that many from the last stacks first, or else none.
    Result<> remove(ItemId item, int count);
    /// Takes some of a stack out, for the caller to put in the world.
    Result<Stack> drop(std::size_t slot, int count);
    /// Spends one, and returns what it was, for the caller to give it its effect.
    Result<ItemId> use(std::size_t slot);
    /// Puts it in the hand, in place of what was there.
    Result<> equip(std::size_t slot);
    /// Moves some of a stack to a new one, and returns its slot.
    Result<std::size_t> split(std::size_t slot, int count);
    /// Moves as many as fit from one stack to another, and returns how many.
    Result<int> merge(std::size_t from, std::size_t into, StackSizes sizes);
    /// Moves as many of `count` as fit to another inventory, and returns how many.
    Result<int> transfer(std::size_t slot, int count, Inventory& to, StackSizes sizes);
    /// Spreads stacks that are over their size across free slots, as far as there are any.
    void spread(StackSizes sizes);

    static void describe(Fields<Inventory>& fields);
};

}  // namespace enfilade
