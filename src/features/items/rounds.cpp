#include "features/items/rounds.hpp"

#include <algorithm>

#include "enfilade/world/world.hpp"
#include "features/items/catalogue.hpp"
#include "features/items/drops.hpp"

namespace enfilade {
namespace {

/// The first item that supplies the ammo. Empty if the entity's rounds of it never run out.
ItemId supply_of(const World& world, EntityId entity, Ref<"ammo"> ammo) {
    const auto* inventory = world.find<Inventory>(entity);
    if (inventory == nullptr || inventory->unlimited_ammo || !ammo) {
        return {};
    }
    const std::vector<Ref<"ammo">>& supplies = catalogue_of(world).ammo;
    const auto found = std::ranges::find(supplies, ammo);
    return found == supplies.end() ? ItemId{} : ItemId{static_cast<std::uint32_t>(found - supplies.begin())};
}

}  // namespace

int spare_rounds(const World& world, EntityId entity, Ref<"ammo"> ammo) {
    constexpr int endless = std::numeric_limits<int>::max();
    if (!supply_of(world, entity, ammo)) {
        return endless;
    }
    const std::vector<Ref<"ammo">>& supplies = catalogue_of(world).ammo;
    std::int64_t rounds = 0;
    for (const Stack& stack : world.get<Inventory>(entity).stacks) {
        rounds += supplies[stack.item.index] == ammo ? stack.count : 0;
    }
    return static_cast<int>(std::min<std::int64_t>(rounds, endless - 1));
}

void take_rounds(World& world, EntityId entity, Ref<"ammo"> ammo, int count) {
    if (count < 1 || !supply_of(world, entity, ammo)) {
        return;
    }
    auto& inventory = world.get<Inventory>(entity);
    for (std::size_t slot = inventory.stacks.size(); count > 0 && slot-- > 0;) {
        if (const Stack& stack = inventory.stacks[slot]; catalogue_of(world).ammo[stack.item.index] == ammo) {
            count -= inventory.drop(slot, std::min(count, stack.count))->count;
        }
    }
}

void return_rounds(World& world, EntityId entity, Ref<"ammo"> ammo, int count) {
    Stack rounds{supply_of(world, entity, ammo), std::min(count, most_items)};
    if (!rounds.item || count < 1) {
        return;
    }
    const Result<int> stored = world.get<Inventory>(entity).add(rounds, stack_sizes(world));
    rounds.count -= stored ? *stored : 0;
    if (rounds.count > 0) {
        release(world, entity, {&rounds, 1}, Release::put_down);
    }
}

}  // namespace enfilade
