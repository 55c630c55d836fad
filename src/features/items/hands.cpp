#include "features/items/hands.hpp"

#include <algorithm>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/world.hpp"
#include "features/items/catalogue.hpp"

namespace enfilade {
namespace {

constexpr int most_weapons = 99;

/// As `Arsenal::chosen` counts, or 0.
int number_in(const Arsenal& arsenal, const Stack& stack) {
    const auto found = std::ranges::find(arsenal.weapons, stack.serial, &Carried::serial);
    return stack.serial == 0 || found == arsenal.weapons.end() ? 0
                                                               : static_cast<int>(found - arsenal.weapons.begin()) + 1;
}

void remove_weapon(World& world, EntityId entity, Arsenal& arsenal, int number) {
    if (arsenal.held == number) {
        const Carried& carried = *arsenal.in_hand();
        world.emit(Unequipped{{entity, carried.weapon, setting_of(world.content(), carried).calibre}});
        arsenal.held = 0;
        arsenal.raised = 0;
        arsenal.aim = 0;
    }
    arsenal.weapons.erase(arsenal.weapons.begin() + number - 1);
    arsenal.held -= arsenal.held > number ? 1 : 0;
    arsenal.chosen = std::max(1, arsenal.chosen - (arsenal.chosen >= number ? 1 : 0));
}

int unused_serial(const Inventory& inventory) {
    int serial = 1;
    while (std::ranges::find(inventory.stacks, serial, &Stack::serial) != inventory.stacks.end()) {
        ++serial;
    }
    return serial;
}

void add_weapon(Arsenal& arsenal, const Inventory& inventory, Stack& stack, WeaponId weapon) {
    const StowedGun stowed = stack.gun.value_or(StowedGun{});
    stack.serial = unused_serial(inventory);
    arsenal.weapons.push_back({.weapon = weapon,
                               .calibre = stowed.calibre,
                               .zero = stowed.zero,
                               .zoom = stowed.zoom,
                               .gun = stowed.gun,
                               .serial = stack.serial});
    if (stack.equipped) {
        arsenal.chosen = static_cast<int>(arsenal.weapons.size());
    }
}

StowedGun stowed(const Carried& carried) {
    return {carried.calibre, carried.zero, carried.zoom, {.spent = carried.gun.spent, .mode = carried.gun.mode}};
}

}  // namespace

void match_arsenal(World& world, EntityId entity) {
    auto* arsenal = world.find<Arsenal>(entity);
    auto* inventory = world.find<Inventory>(entity);
    if (arsenal == nullptr || inventory == nullptr) {
        return;
    }
    const std::vector<WeaponId>& weapons = catalogue_of(world).weapons;
    for (auto number = static_cast<int>(arsenal->weapons.size()); number > 0; --number) {
        const Carried& carried = arsenal->weapons[number - 1];
        const auto is_its_item = [&](const Stack& stack) {
            return stack.serial == carried.serial && weapons[stack.item.index] == carried.weapon;
        };
        if (carried.serial != 0 && std::ranges::none_of(inventory->stacks, is_its_item)) {
            remove_weapon(world, entity, *arsenal, number);
        }
    }
    for (Stack& stack : inventory->stacks) {
        const WeaponId weapon = weapons[stack.item.index];
        if (weapon && number_in(*arsenal, stack) == 0 && std::ssize(arsenal->weapons) < most_weapons) {
            add_weapon(*arsenal, *inventory, stack, weapon);
        }
    }
    for (Stack& stack : inventory->stacks) {
        const int number = number_in(*arsenal, stack);
        // What a disarmed body had in hand stays so, to be dropped. It takes up nothing more.
        stack.equipped = number == arsenal->chosen && !arsenal->holstered &&
                         (stack.equipped || !impairment_of(world, entity).disarmed);
        if (number != 0) {
            stack.gun = stowed(arsenal->weapons[number - 1]);
        }
    }
}

void choose_weapon(World& world, EntityId entity, std::size_t slot) {
    auto* arsenal = world.find<Arsenal>(entity);
    if (const int number = arsenal != nullptr ? number_in(*arsenal, world.get<Inventory>(entity).stacks[slot]) : 0;
        number != 0) {
        arsenal->chosen = number;
        arsenal->holstered = false;
    }
}

std::optional<std::size_t> drawn_slot(const World& world, EntityId entity) {
    const auto& inventory = world.get<Inventory>(entity);
    const auto* arsenal = world.find<Arsenal>(entity);
    if (arsenal == nullptr) {
        return inventory.in_hand();
    }
    for (std::size_t slot = 0; arsenal->held != 0 && slot < inventory.stacks.size(); ++slot) {
        if (number_in(*arsenal, inventory.stacks[slot]) == arsenal->held) {
            return slot;
        }
    }
    return std::nullopt;
}

}  // namespace enfilade
