#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/rules/inventory/inventory.hpp"
#include "enfilade/rules/stats/stats.hpp"

/// An `[item.name]` has an `ItemInfo`, perhaps `ItemCues`, and at most one of the parts that say what kind it is:
/// `WeaponItem`, `AmmoItem`, `Boost`, `KeyItem` and `CreatureItem`. `Inventory` and `Pickup` are components.
namespace enfilade {

/// What every item has.
struct ItemInfo {
    std::string title;
    /// Of its pickup. Unset: its prefab's, or else its weapon's first-person model, or else a plain box.
    ModelId model;
    int stack = 1;
    /// The other components of its pickup.
    PrefabId prefab;
    /// The colour of an upright line of light over its pickup.
    std::optional<Color> beacon;

    static void describe(Fields<ItemInfo>& fields);
};

/// What is seen and heard as it is handled.
struct ItemCues {
    EffectId take;
    EffectId use;
    EffectId drop;

    static void describe(Fields<ItemCues>& fields);
};

/// While it is held, its owner's `Arsenal` has the weapon, after those that are built in.
struct WeaponItem {
    Ref<"weapon"> weapon;

    static void describe(Fields<WeaponItem>& fields);
};

/// Each is one round.
struct AmmoItem {
    Ref<"ammo"> ammo;

    static void describe(Fields<AmmoItem>& fields);
};

/// Changes its user's stats. It is not spent if it would change nothing.
struct Boost {
    std::map<StatId, float> add;
    std::map<StatId, Modifier> timed;
    /// It goes into the inventory, rather than being used as it is taken.
    bool keep = false;

    static void describe(Fields<Boost>& fields);
};

/// It opens each `Lock` that names it.
struct KeyItem {
    /// It stays in the lock.
    bool consumed = false;
    /// It opens these keys' locks too.
    std::vector<ItemId> also;

    static void describe(Fields<KeyItem>& fields);
};

/// It is never a pickup: wherever another item would fall to the ground, it comes out alive.
struct CreatureItem {
    PrefabId prefab;

    static void describe(Fields<CreatureItem>& fields);
};

/// Makes an entity an item that lies in the world. It is given what it lacks of the item's model and prefab, a loose
/// body that walkers pass through, and a `Usable`.
struct Pickup {
    Stack stack;
    bool furnished = false;
    /// They do not take it by walking over it until they have stepped away.
    EntityId dropped_by = EntityId::none;

    static void describe(Fields<Pickup>& fields);
};

/// Events, in any phase.
template <KindName Name, KindName Doc>
struct ItemEvent {
    /// Who took, dropped or used it, or what it came out of.
    EntityId entity = EntityId::none;
    ItemId item;
    int count = 1;
    /// The pickup, the creature, the lock, or the inventory that it went to.
    EntityId other = EntityId::none;

    static void describe(Fields<ItemEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("entity", &ItemEvent::entity, "Who did it, or held it.");
        fields.add("item", &ItemEvent::item, "Which.");
        fields.add("count", &ItemEvent::count, "How many.");
        fields.add("other", &ItemEvent::other, "The pickup, creature, lock or inventory that had a part in it.");
    }
};
using PickedUp = ItemEvent<"picked_up", "An item is taken or given.">;
using Dropped = ItemEvent<"dropped", "An item is dropped.">;
using ItemUsed = ItemEvent<"item_used", "A boost or a key is used.">;
using Transferred = ItemEvent<"transferred", "Items go from one inventory to another.">;
using Released = ItemEvent<"released", "A creature comes out of what held it.">;

/// For the calls of `Inventory`.
[[nodiscard]] StackSizes stack_sizes(const World& world);
/// Of its pickup. Empty if that is a block.
[[nodiscard]] ModelId model_of(const Content& content, ItemId item);
/// Its title, or else its name.
[[nodiscard]] std::string_view title_of(const Content& content, ItemId item);

// Use these rather than the calls of `Inventory`, since they keep the `Arsenal` in step and raise the events. Each
// fails, and changes nothing, with words that can be shown to a player.

/// As if the entity had picked them up. What it cannot take falls beside it.
Result<> give_item(World& world, EntityId entity, const Stack& stack);
/// They cease to exist.
Result<> remove_item(World& world, EntityId entity, ItemId item, int count);
/// Returns how many were taken. The rest stay on the ground.
Result<int> pick_up(World& world, EntityId entity, EntityId pickup);
/// Applies a boost, equips a weapon or lets a creature out.
Result<> use_item(World& world, EntityId entity, std::size_t slot);
/// Takes the weapon in a slot in hand. Fails for any other item, and for one who is disarmed.
Result<> equip_item(World& world, EntityId entity, std::size_t slot);
/// Puts so many down beside the entity, as a pickup.
Result<> drop_item(World& world, EntityId entity, std::size_t slot, int count);
/// At any distance. Returns how many fitted.
Result<int> transfer_item(World& world, EntityId from, std::size_t slot, int count, EntityId to);
/// Scatters all that it holds, as its death does.
void spill_items(World& world, EntityId entity);
/// A pickup that is there when the phase ends. The stack must be of an item that is no creature.
EntityId spawn_pickup(World& world, const Stack& stack, const Transform& place);

}  // namespace enfilade
