#include <algorithm>

#include "enfilade/rules/inventory/inventory.hpp"

namespace enfilade {

void StowedGun::describe(Fields<StowedGun>& fields) {
    fields.call("stowed_gun", "What a weapon is loaded with and set to.");
    fields.add("calibre", &StowedGun::calibre, "What is loaded. Unset: its first calibre.");
    fields.add("zero", &StowedGun::zero, "One of its zeros. Unset: the first.").unit(Quantity::length).range(1, 1e4);
    fields.add("zoom", &StowedGun::zoom, "One of its zooms. Unset: the first.").range(1, 100);
    fields.add("gun", &StowedGun::gun, "Its state.").inlined();
}

void Stack::describe(Fields<Stack>& fields) {
    fields.call("stack", "Some of one item.");
    fields.add("item", &Stack::item, "Which.").required().shorthand();
    fields.add("count", &Stack::count, "How many.").range(1, most_items);
    fields.add("gun", &Stack::gun, "For a weapon. Unset: full, and as it was made.");
    fields.add("equipped", &Stack::equipped, "Whether it is in its owner's hand.");
    fields.add("serial", &Stack::serial, "Tells it from the other stacks of its inventory.").range(0, 1e9).state();
}

void Inventory::describe(Fields<Inventory>& fields) {
    fields.call("inventory", "What it holds.");
    fields.add("items", &Inventory::stacks, "The stacks, in order.").shorthand();
    fields.add("capacity", &Inventory::capacity, "The most stacks that it takes.").range(0, 1000);
    fields.add("unlimited_ammo", &Inventory::unlimited_ammo, "Whether its owner's guns load without drawing on it.");
    fields.check([](const Inventory& inventory, Faults& faults) {
        if (std::ranges::count_if(inventory.stacks, &Stack::equipped) > 1) {
            faults.push_back({"items", "must have at most one stack equipped"});
        }
    });
}

}  // namespace enfilade
