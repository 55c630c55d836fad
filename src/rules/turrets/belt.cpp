#include "enfilade/rules/turrets/belt.hpp"

#include <algorithm>
#include <string>

namespace enfilade {
namespace {

Error no_such_slot(std::size_t index, std::size_t count) {
    return {"a belt of " + std::to_string(count) + " slots has no slot " + std::to_string(index)};
}

}  // namespace

std::optional<std::size_t> Belt::chambered() const {
    const std::size_t first = position < slots.size() ? position : 0;
    for (std::size_t step = 0; step < slots.size(); ++step) {
        if (const std::size_t index = (first + step) % slots.size(); slots[index]) {
            return index;
        }
    }
    return std::nullopt;
}

std::size_t Belt::rounds() const {
    return slots.size() - static_cast<std::size_t>(std::ranges::count(slots, AmmoId{}));
}

Result<AmmoId> Belt::after(std::size_t draws) const {
    const std::size_t count = rounds();
    if (count == 0) {
        return Error{"the belt is empty"};
    }
    std::size_t index = chambered().value_or(0);
    for (std::size_t left = draws % count; left > 0; left -= slots[index] ? 1 : 0) {
        index = (index + 1) % slots.size();
    }
    return slots[index];
}

Result<AmmoId> Belt::peek() const {
    return after(0);
}

Result<AmmoId> Belt::peek(std::size_t index) const {
    return index < slots.size() ? Result<AmmoId>(slots[index]) : Result<AmmoId>(no_such_slot(index, slots.size()));
}

Result<AmmoId> Belt::draw() {
    Result<AmmoId> round = peek();
    if (const std::optional<std::size_t> index = chambered()) {
        position = static_cast<std::uint32_t>((*index + 1) % slots.size());
    }
    return round;
}

Result<> Belt::set(std::size_t index, AmmoId ammo) {
    if (index >= slots.size()) {
        return no_such_slot(index, slots.size());
    }
    slots[index] = ammo;
    return {};
}

Result<> Belt::resize(std::size_t count) {
    if (count > longest_belt) {
        return Error{"a belt has at most " + std::to_string(longest_belt) + " slots"};
    }
    slots.resize(count);
    position = position < count ? position : 0;
    return {};
}

void Belt::describe(Fields<Belt>& fields) {
    fields.call("belt", "Rounds that are fired in order, over and over.");
    fields.add("slots", &Belt::slots, R"(The rounds. "" is an empty slot, which is skipped.)").shorthand();
    fields.add("position", &Belt::position, "The slot that comes next.").range(0, longest_belt).state();
    fields.check([](const Belt& belt, Faults& faults) {
        if (belt.slots.size() > longest_belt) {
            faults.push_back({"slots", "must list at most " + std::to_string(longest_belt)});
        }
    });
}

}  // namespace enfilade
