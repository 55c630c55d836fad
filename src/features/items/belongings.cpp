#include "features/items/belongings.hpp"

#include <algorithm>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/world.hpp"
#include "features/items/boosts.hpp"
#include "features/items/catalogue.hpp"
#include "features/items/drops.hpp"
#include "features/items/hands.hpp"
#include "features/items/loadout.hpp"

namespace enfilade {
namespace {

/// The inventory of someone alive, with what its guns hold brought up to date.
Result<Inventory*> inventory_of(World& world, EntityId entity) {
    auto* inventory = world.find<Inventory>(entity);
    if (inventory == nullptr || is_dead(world, entity)) {
        return Error{inventory == nullptr ? "it has no inventory" : "it is dead"};
    }
    match_arsenal(world, entity);
    return inventory;
}

Result<Inventory*> inventory_with(World& world, EntityId entity, std::size_t slot) {
    const Result<Inventory*> inventory = inventory_of(world, entity);
    return inventory && slot >= (*inventory)->stacks.size() ? Error{"that slot is empty"} : inventory;
}

Error about(const World& world, std::string_view words, ItemId item) {
    return {std::string(words).append(title_of(world.content(), item))};
}

/// Null unless the item is used as it is taken.
const Boost* instant_boost(const World& world, ItemId item) {
    const auto* boost = world.content()[item].find<Boost>();
    return boost != nullptr && !boost->keep ? boost : nullptr;
}

void tend_hand(World& world, EntityId entity, Inventory& inventory) {
    if (!impairment_of(world, entity).disarmed) {
        // With no arsenal to choose for it, a body holds its first weapon.
        const auto weapon = std::ranges::find_if(inventory.stacks, [&](const Stack& stack) {
            return static_cast<bool>(catalogue_of(world).weapons[stack.item.index]);
        });
        if (weapon != inventory.stacks.end() && !inventory.in_hand() && world.find<Arsenal>(entity) == nullptr) {
            weapon->equipped = true;
        }
        return;
    }
    if (const std::optional<std::size_t> slot = inventory.in_hand()) {
        const Stack dropped = *inventory.drop(*slot, inventory.stacks[*slot].count);
        release(world, entity, {&dropped, 1}, Release::scattered);
        match_arsenal(world, entity);
    }
}

}  // namespace

bool can_take(const World& world, EntityId entity, const Stack& stack) {
    if (const Boost* boost = instant_boost(world, stack.item)) {
        return would_help(world, entity, *boost);
    }
    const auto* inventory = world.find<Inventory>(entity);
    return inventory != nullptr && inventory->room_for(stack, stack_sizes(world)) > 0;
}

Result<int> receive(World& world, EntityId entity, const Stack& stack, EntityId source) {
    const Boost* boost = instant_boost(world, stack.item);
    if (is_dead(world, entity) || !can_take(world, entity, stack)) {
        return about(world, boost != nullptr ? "no need of " : "no room for ", stack.item);
    }
    int taken = 0;
    if (boost != nullptr) {
        // One at a time if it is timed, since another would always seem to help.
        for (; taken < (boost->timed.empty() ? stack.count : 1) && would_help(world, entity, *boost); ++taken) {
            apply_boost(world, entity, stack.item);
        }
    } else {
        taken = *world.get<Inventory>(entity).add(stack, stack_sizes(world));
        match_arsenal(world, entity);
    }
    cue_item(world, entity, stack.item, &ItemCues::take);
    world.emit(PickedUp{entity, stack.item, taken, source});
    return taken;
}

std::vector<Stack> empty_out(World& world, EntityId entity) {
    match_arsenal(world, entity);
    std::vector<Stack> stacks = std::exchange(world.get<Inventory>(entity).stacks, {});
    for (Stack& stack : stacks) {
        stack = {stack.item, stack.count, stack.gun};
    }
    match_arsenal(world, entity);
    return stacks;
}

void replace_items(World& world, EntityId entity, std::span<const Stack> stacks) {
    std::ignore = empty_out(world, entity);
    auto& inventory = world.get<Inventory>(entity);
    inventory.stacks.assign(stacks.begin(), stacks.end());
    inventory.spread(stack_sizes(world));
    match_arsenal(world, entity);
}

void spill_items(World& world, EntityId entity) {
    if (world.find<Inventory>(entity) != nullptr) {
        release(world, entity, empty_out(world, entity), Release::scattered);
    }
}

Result<> give_item(World& world, EntityId entity, const Stack& stack) {
    if (!world.exists(entity) || !stack.item || stack.count < 1 || stack.count > most_items) {
        return Error{"a gift needs someone to take it, an item, and a count from 1 to " + std::to_string(most_items)};
    }
    const Result<int> taken = receive(world, entity, stack, EntityId::none);
    if (const Stack rest{stack.item, stack.count - (taken ? *taken : 0), stack.gun}; rest.count > 0) {
        release(world, entity, {&rest, 1}, Release::put_down);
    }
    return {};
}

Result<> remove_item(World& world, EntityId entity, ItemId item, int count) {
    const Result<Inventory*> inventory = inventory_of(world, entity);
    Result<> removed = inventory ? (*inventory)->remove(item, count) : inventory.error();
    match_arsenal(world, entity);
    return removed;
}

Result<int> pick_up(World& world, EntityId entity, EntityId pickup) {
    auto* lying = world.find<Pickup>(pickup);
    // It is there until the phase ends, even when all of it has been taken.
    if (lying == nullptr || lying->stack.count == 0) {
        return Error{"there is nothing to take"};
    }
    Result<int> taken = receive(world, entity, lying->stack, pickup);
    lying->stack.count -= taken ? *taken : 0;
    if (lying->stack.count == 0) {
        world.destroy(pickup);
    }
    return taken;
}

Result<> use_item(World& world, EntityId entity, std::size_t slot) {
    const Result<Inventory*> inventory = inventory_with(world, entity, slot);
    if (!inventory) {
        return inventory.error();
    }
    const ItemId id = (*inventory)->stacks[slot].item;
    const Definition& item = world.content()[id];
    if (item.find<WeaponItem>() != nullptr) {
        return equip_item(world, entity, slot);
    }
    if (item.find<CreatureItem>() != nullptr) {
        return drop_item(world, entity, slot, 1);
    }
    if (!would_help(world, entity, item.get<Boost>())) {
        return about(world, item.find<Boost>() != nullptr ? "no need of " : "no use here for ", id);
    }
    apply_boost(world, entity, *(*inventory)->use(slot));
    return {};
}

Result<> equip_item(World& world, EntityId entity, std::size_t slot) {
    const Result<Inventory*> inventory = inventory_with(world, entity, slot);
    if (!inventory) {
        return inventory.error();
    }
    const ItemId item = (*inventory)->stacks[slot].item;
    if (!catalogue_of(world).weapons[item.index] || impairment_of(world, entity).disarmed) {
        return about(world, "cannot wield ", item);
    }
    choose_weapon(world, entity, slot);
    return (*inventory)->equip(slot);
}

Result<> drop_item(World& world, EntityId entity, std::size_t slot, int count) {
    const Result<Inventory*> inventory = inventory_of(world, entity);
    const Result<Stack> dropped = inventory ? (*inventory)->drop(slot, count) : inventory.error();
    if (!dropped) {
        return dropped.error();
    }
    match_arsenal(world, entity);
    release(world, entity, {&*dropped, 1}, Release::put_down);
    cue_item(world, entity, dropped->item, &ItemCues::drop);
    return {};
}

Result<int> transfer_item(World& world, EntityId from, std::size_t slot, int count, EntityId to) {
    const Result<Inventory*> giver = inventory_with(world, from, slot);
    const Result<Inventory*> taker = giver ? inventory_of(world, to) : giver;
    if (!taker) {
        return taker.error();
    }
    const ItemId item = (*giver)->stacks[slot].item;
    Result<int> moved = (*giver)->transfer(slot, count, **taker, stack_sizes(world));
    if (moved) {
        match_arsenal(world, from);
        match_arsenal(world, to);
        world.emit(Transferred{from, item, *moved, to});
    }
    return moved;
}

void tend_inventories(World& world) {
    const StackSizes sizes = stack_sizes(world);
    for (auto [entity, inventory] : world.each<Inventory>()) {
        inventory.spread(sizes);
        match_arsenal(world, entity);
        if (inventory.stacks.empty()) {
            continue;
        }
        if (is_dead(world, entity)) {
            spill_items(world, entity);
        } else if (world.find<Limbs>(entity) != nullptr) {
            tend_hand(world, entity, inventory);
        }
    }
}

}  // namespace enfilade
