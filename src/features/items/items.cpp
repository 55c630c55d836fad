#include "enfilade/features/items/items.hpp"

#include "features/each_feature.hpp"
#include "features/items/belongings.hpp"
#include "features/items/systems.hpp"

namespace enfilade {

void items_feature(Registry& registry) {
    registry.kind("item", "Something that can be held, dropped and picked up.");
    registry.part<ItemInfo>("item").inlined();
    registry.part<ItemCues>("item");
    registry.part<WeaponItem>("item");
    registry.part<AmmoItem>("item");
    registry.part<Boost>("item");
    registry.part<KeyItem>("item");
    registry.part<CreatureItem>("item");
    registry.component<Inventory>();
    registry.event<PickedUp>();
    registry.event<Dropped>();
    registry.event<ItemUsed>();
    registry.event<Transferred>();
    registry.event<Released>();
    add_pickups(registry);
    add_item_actions(registry);
    add_openings(registry);
    add_item_checks(registry);
    registry.on_start(tend_inventories);
    registry.system(Phase::clean_up, "tend inventories", tend_inventories);
}

}  // namespace enfilade
