#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/items/items.hpp"

namespace enfilade {

void ItemInfo::describe(Fields<ItemInfo>& fields) {
    fields.call("item_info", "What an item is.");
    fields.add("title", &ItemInfo::title, "What players see. Unset: its name.");
    fields.add("model", &ItemInfo::model, "Of its pickup. Unset: its prefab's, or its weapon's, or a plain box.");
    fields.add("stack", &ItemInfo::stack, "How many go in one slot.").range(1, most_items);
    fields.add("prefab", &ItemInfo::prefab, "The other components of its pickup: its mass, a light, a sound.");
    fields.add("beacon", &ItemInfo::beacon, "The colour of an upright line of light over its pickup.");
}

void ItemCues::describe(Fields<ItemCues>& fields) {
    fields.call("cues", "The effects of handling an item.");
    fields.add("take", &ItemCues::take, "It is picked up.");
    fields.add("use", &ItemCues::use, "It is used, or its creature comes out.");
    fields.add("drop", &ItemCues::drop, "Its owner puts it down.");
}

void WeaponItem::describe(Fields<WeaponItem>& fields) {
    fields.call("weapon", "Makes it a weapon, which is in its holder's arsenal.");
    fields.add("name", &WeaponItem::weapon, "The weapon's definition.").required().shorthand();
}

void AmmoItem::describe(Fields<AmmoItem>& fields) {
    fields.call("ammo", "Makes it a round. Guns of that calibre then load only what their owner holds.");
    fields.add("name", &AmmoItem::ammo, "The ammo's definition.").required().shorthand();
}

void Boost::describe(Fields<Boost>& fields) {
    fields.call("boost", "Makes it change its user's stats.");
    fields.add("add", &Boost::add, "What it adds to each stat at once.").range(-largest_amount, largest_amount);
    fields.add("timed", &Boost::timed, "How it changes each stat for a while.");
    fields.add("keep", &Boost::keep, "Whether it goes into the inventory, rather than being used as it is taken.");
    fields.check([](const Boost& boost, Faults& faults) {
        if (boost.add.empty() && boost.timed.empty()) {
            faults.push_back({"", R"(a boost must change a stat, by "add" or "timed")"});
        }
    });
}

void KeyItem::describe(Fields<KeyItem>& fields) {
    fields.call("key", "Makes it a key, which opens the locks that name it and is never lost.");
    fields.add("consumed", &KeyItem::consumed, "Whether it stays in the lock.");
    fields.add("also", &KeyItem::also, "Other keys whose locks it opens.");
}

void CreatureItem::describe(Fields<CreatureItem>& fields) {
    fields.call("creature", "Makes it come out alive when what holds it opens or breaks.");
    fields.add("prefab", &CreatureItem::prefab, "What comes out.").required().shorthand();
}

void Pickup::describe(Fields<Pickup>& fields) {
    fields.call("pickup", "Makes it an item that lies in the world, with that item's model and components.");
    fields.add("item", &Pickup::stack, "What it is.").inlined().shorthand();
    fields.add("furnished", &Pickup::furnished, "Whether it has been given the item's components.").state();
    fields.add("dropped_by", &Pickup::dropped_by, "Who has dropped it, and still stands over it.").state();
}

void WhichStack::describe(Fields<WhichStack>& fields) {
    fields.call("which_stack", "Names a stack of an inventory.");
    fields.add("item", &WhichStack::item, "What it holds.");
    fields.add("slot", &WhichStack::slot, "Where it is, from 0.").range(0, most_items);
}

void UseItem::describe(Fields<UseItem>& fields) {
    fields.call("use_item", "The player uses an item.");
    fields.add("stack", &UseItem::stack, "Which.");
}

void EquipItem::describe(Fields<EquipItem>& fields) {
    fields.call("equip_item", "The player takes a weapon in hand.");
    fields.add("stack", &EquipItem::stack, "Which.");
}

void DropItem::describe(Fields<DropItem>& fields) {
    fields.call("drop_item", "The player drops items.");
    fields.add("stack", &DropItem::stack, "Which.");
    fields.add("count", &DropItem::count, "How many. Unset: all.").range(1, most_items);
}

void SplitStack::describe(Fields<SplitStack>& fields) {
    fields.call("split_stack", "The player makes two stacks of one.");
    fields.add("stack", &SplitStack::stack, "Which.");
    fields.add("count", &SplitStack::count, "How many go to the new one. Unset: half.").range(1, most_items);
}

void MergeStacks::describe(Fields<MergeStacks>& fields) {
    fields.call("merge_stacks", "The player tops up one stack from another.");
    fields.add("stack", &MergeStacks::stack, "The one to take from.");
    fields.add("into", &MergeStacks::into, "The slot of the one to top up.").range(0, most_items);
}

void TransferItem::describe(Fields<TransferItem>& fields) {
    fields.call("transfer_item", "The player moves items into or out of an open container.");
    fields.add("container", &TransferItem::container, "Which container.");
    fields.add("take", &TransferItem::take, "Whether they come out of it.");
    fields.add("stack", &TransferItem::stack, "Which items.");
    fields.add("count", &TransferItem::count, "How many. Unset: all.").range(1, most_items);
}

void Heal::describe(Fields<Heal>& fields) {
    fields.call("heal", "The player uses the healing item that suits best.");
}

void DropWeapon::describe(Fields<DropWeapon>& fields) {
    fields.call("drop_weapon", "The player drops the weapon in hand.");
}

void ItemRefused::describe(Fields<ItemRefused>& fields) {
    fields.call("item_refused", "A player could not do something with an item.");
    fields.add("entity", &ItemRefused::entity, "Who.");
    fields.add("reason", &ItemRefused::reason, "Why, in words for them.");
}

}  // namespace enfilade
