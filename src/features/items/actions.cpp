#include "enfilade/features/items/actions.hpp"

#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/items/boosts.hpp"
#include "features/items/catalogue.hpp"
#include "features/items/hands.hpp"
#include "features/items/systems.hpp"
#include "features/limbs/cover.hpp"

namespace enfilade {
namespace {

template <class T>
Result<> outcome_of(const Result<T>& result) {
    return result ? Result<>() : result.error();
}

/// Calls `act(slot, count in it)` on the stack that is meant.
Result<> with_stack(const World& world, EntityId holder, const WhichStack& which, const auto& act) {
    const auto& inventory = world.get<Inventory>(holder);
    std::optional<std::size_t> slot = inventory.slot_of(which.item);
    if (const int asked = which.slot.value_or(-1); asked >= 0 && asked < std::ssize(inventory.stacks) &&
                                                   (!which.item || inventory.stacks[asked].item == which.item)) {
        slot = asked;
    }
    return slot ? outcome_of(act(*slot, inventory.stacks[*slot].count)) : Error{"that item is not there"};
}

bool is_at_hand(const World& world, EntityId player, EntityId container) {
    if (world.find<Container>(container) == nullptr || world.find<Inventory>(container) == nullptr ||
        !is_open(world, container)) {
        return false;
    }
    const Vec3 eye = eye_of(world, player).position;
    const Vec3 centre = centre_of(world, container);
    const Vec3 nearest = world.physics().extent_of(container).value_or(Extent{centre, centre}).nearest(eye);
    const std::optional<RayHit> hit = first_cover(world, {eye, centre, handle_of(player)}, container);
    return glm::distance(eye, nearest) <= world.get<Player>(player).reach &&
           (!hit || hit->handle == handle_of(container));
}

Result<> perform(World& world, EntityId player, const UseItem& action) {
    return with_stack(world, player, action.stack,
                      [&](std::size_t slot, int) { return use_item(world, player, slot); });
}

Result<> perform(World& world, EntityId player, const EquipItem& action) {
    return with_stack(world, player, action.stack,
                      [&](std::size_t slot, int) { return equip_item(world, player, slot); });
}

Result<> perform(World& world, EntityId player, const DropItem& action) {
    return with_stack(world, player, action.stack, [&](std::size_t slot, int held) {
        return drop_item(world, player, slot, action.count.value_or(held));
    });
}

Result<> perform(World& world, EntityId player, const SplitStack& action) {
    return with_stack(world, player, action.stack, [&](std::size_t slot, int held) {
        return world.get<Inventory>(player).split(slot, action.count.value_or(std::max(1, held / 2)));
    });
}

Result<> perform(World& world, EntityId player, const MergeStacks& action) {
    return with_stack(world, player, action.stack, [&](std::size_t slot, int) {
        return world.get<Inventory>(player).merge(slot, action.into, stack_sizes(world));
    });
}

Result<> perform(World& world, EntityId player, const TransferItem& action) {
    if (!is_at_hand(world, player, action.container)) {
        return Error{"no open container is in reach"};
    }
    const EntityId from = action.take ? action.container : player;
    const EntityId to = action.take ? player : action.container;
    return with_stack(world, from, action.stack, [&](std::size_t slot, int held) {
        return transfer_item(world, from, slot, action.count.value_or(held), to);
    });
}

Result<> perform(World& world, EntityId player, const Heal& /*action*/) {
    const Result<std::size_t> slot = best_healing(world, player);
    return slot ? use_item(world, player, *slot) : slot.error();
}

Result<> perform(World& world, EntityId player, const DropWeapon& /*action*/) {
    const std::optional<std::size_t> slot = drawn_slot(world, player);
    return slot ? drop_item(world, player, *slot, 1) : Error{"no weapon in hand can be dropped"};
}

template <class T>
void perform_all(World& world) {
    for (const T& action : world.events<T>()) {
        const EntityId player = find_player(world);
        if (player == EntityId::none || is_dead(world, player)) {
            return;
        }
        const bool has_inventory = world.find<Inventory>(player) != nullptr;
        if (const Result<> done = has_inventory ? perform(world, player, action) : Error{"nothing is carried"}; !done) {
            refuse(world, player, done.error());
        }
    }
}

template <class... Actions>
void add_actions(Registry& registry) {
    (registry.action<Actions>(), ...);
    registry.system(Phase::commands, "act on items", [](World& world) { (perform_all<Actions>(world), ...); });
}

}  // namespace

EntityId container_at_hand(const World& world, EntityId player) {
    for (const auto [entity, container] : world.each<Container>()) {
        if (world.find<Player>(player) != nullptr && is_at_hand(world, player, entity)) {
            return entity;
        }
    }
    return EntityId::none;
}

void add_item_actions(Registry& registry) {
    registry.event<ItemRefused>();
    add_actions<UseItem, EquipItem, SplitStack, MergeStacks, TransferItem, DropItem, Heal, DropWeapon>(registry);
}

}  // namespace enfilade
