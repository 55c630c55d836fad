#include "enfilade/rules/inventory/inventory.hpp"

#include <algorithm>

namespace enfilade {
namespace {

int size_of(ItemId item, StackSizes sizes) {
    return item.index < sizes.size() ? std::clamp(sizes[item.index], 1, most_items) : 1;
}

int room_in(const Stack& held, const Stack& coming, StackSizes sizes) {
    const bool alike = held.item == coming.item && !held.gun && !coming.gun;
    return alike ? std::max(0, size_of(held.item, sizes) - held.count) : 0;
}

/// Some of a stack, as it is once it has left its slot.
Stack portion(const Stack& stack, int count) {
    return {stack.item, count, stack.gun};
}

bool has_free_slot(const Inventory& inventory) {
    return std::ssize(inventory.stacks) < inventory.capacity;
}

Result<> require_count(int count) {
    if (count < 1 || count > most_items) {
        return Error{"the count must be from 1 to " + std::to_string(most_items)};
    }
    return {};
}

Result<> require(const Inventory& inventory, std::size_t slot, int count) {
    if (slot >= inventory.stacks.size()) {
        return Error{"that slot is empty"};
    }
    if (count > inventory.stacks[slot].count) {
        return Error{"that stack has only " + std::to_string(inventory.stacks[slot].count)};
    }
    return require_count(count);
}

void deduct(Inventory& inventory, std::size_t slot, int count) {
    inventory.stacks[slot].count -= count;
    if (inventory.stacks[slot].count == 0) {
        inventory.stacks.erase(inventory.stacks.begin() + static_cast<std::ptrdiff_t>(slot));
    }
}

std::optional<std::size_t> first_slot(const Inventory& inventory, const auto& matches) {
    const auto found = std::ranges::find_if(inventory.stacks, matches);
    return found == inventory.stacks.end() ? std::nullopt
                                           : std::optional<std::size_t>(found - inventory.stacks.begin());
}

int saturated(std::int64_t count) {
    return static_cast<int>(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
}

}  // namespace

int Inventory::count_of(ItemId item) const {
    std::int64_t count = 0;
    for (const Stack& stack : stacks) {
        count += stack.item == item ? stack.count : 0;
    }
    return saturated(count);
}

int Inventory::room_for(const Stack& stack, StackSizes sizes) const {
    std::int64_t room = std::max<std::int64_t>(0, capacity - std::ssize(stacks)) * size_of(stack.item, sizes);
    for (const Stack& held : stacks) {
        room += room_in(held, stack, sizes);
    }
    return saturated(room);
}

std::optional<std::size_t> Inventory::slot_of(ItemId item) const {
    return first_slot(*this, [&](const Stack& stack) { return stack.item == item; });
}

std::optional<std::size_t> Inventory::in_hand() const {
    return first_slot(*this, [](const Stack& stack) { return stack.equipped; });
}

Result<int> Inventory::add(const Stack& stack, StackSizes sizes) {
    if (const Result<> valid = stack.item ? require_count(stack.count) : Error{"no item is named"}; !valid) {
        return valid.error();
    }
    // A copy, since `stack` may be one of ours.
    const Stack coming = portion(stack, stack.count);
    int left = coming.count;
    for (Stack& held : stacks) {
        const int moved = std::min(left, room_in(held, coming, sizes));
        held.count += moved;
        left -= moved;
    }
    while (left > 0 && has_free_slot(*this)) {
        left -= stacks.emplace_back(portion(coming, std::min(left, size_of(coming.item, sizes)))).count;
    }
    return left == coming.count ? Result<int>(Error{"there is no room"}) : coming.count - left;
}

Result<> Inventory::remove(ItemId item, int count) {
    if (Result<> valid = require_count(count); !valid) {
        return valid;
    }
    if (const int held = count_of(item); held < count) {
        return Error{held == 0 ? "there is none" : "there are only " + std::to_string(held)};
    }
    for (std::size_t slot = stacks.size(); count > 0 && slot-- > 0;) {
        const int taken = stacks[slot].item == item ? std::min(count, stacks[slot].count) : 0;
        count -= taken;
        deduct(*this, slot, taken);
    }
    return {};
}

Result<Stack> Inventory::drop(std::size_t slot, int count) {
    if (const Result<> valid = require(*this, slot, count); !valid) {
        return valid.error();
    }
    const Stack dropped = portion(stacks[slot], count);
    deduct(*this, slot, count);
    return dropped;
}

Result<ItemId> Inventory::use(std::size_t slot) {
    const Result<Stack> spent = drop(slot, 1);
    return spent ? Result<ItemId>(spent->item) : spent.error();
}

Result<> Inventory::equip(std::size_t slot) {
    Result<> valid = require(*this, slot, 1);
    for (std::size_t i = 0; valid && i < stacks.size(); ++i) {
        stacks[i].equipped = i == slot;
    }
    return valid;
}

Result<std::size_t> Inventory::split(std::size_t slot, int count) {
    if (const Result<> valid = require(*this, slot, count); !valid) {
        return valid.error();
    }
    if (count == stacks[slot].count) {
        return Error{"a split must leave some behind"};
    }
    if (!has_free_slot(*this)) {
        return Error{"there is no free slot"};
    }
    stacks.push_back(*drop(slot, count));
    return stacks.size() - 1;
}

Result<int> Inventory::merge(std::size_t from, std::size_t into, StackSizes sizes) {
    if (const Result<> valid = require(*this, std::max(from, into), 1); !valid) {
        return valid.error();
    }
    if (from == into || stacks[from].item != stacks[into].item) {
        return Error{"only two stacks of one item merge"};
    }
    const int moved = std::min(stacks[from].count, room_in(stacks[into], stacks[from], sizes));
    if (moved == 0) {
        return Error{"that stack is full"};
    }
    stacks[into].count += moved;
    deduct(*this, from, moved);
    return moved;
}

Result<int> Inventory::transfer(std::size_t slot, int count, Inventory& to, StackSizes sizes) {
    if (const Result<> valid = &to == this ? Error{"it is there already"} : require(*this, slot, count); !valid) {
        return valid.error();
    }
    Result<int> moved = to.add(portion(stacks[slot], count), sizes);
    if (moved) {
        deduct(*this, slot, *moved);
    }
    return moved;
}

void Inventory::spread(StackSizes sizes) {
    for (std::size_t slot = 0; slot < stacks.size(); ++slot) {
        const int size = size_of(stacks[slot].item, sizes);
        while (stacks[slot].count > size && has_free_slot(*this)) {
            stacks.push_back(*drop(slot, std::min(size, stacks[slot].count - size)));
        }
    }
}

}  // namespace enfilade
