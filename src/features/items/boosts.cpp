#include "features/items/boosts.hpp"

#include <algorithm>

#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/items/catalogue.hpp"

namespace enfilade {

namespace {

/// Under a modifier, a stat that reads less than its maximum may have no room.
bool is_moved_by(Stat stat, float amount) {
    const float before = value_of(stat);
    return change(stat, amount) && value_of(stat) != before;
}

}  // namespace

bool would_help(const World& world, EntityId entity, const Boost& boost) {
    const auto has_effect = [&](const auto& change) {
        const Stat* stat = find_stat(world, entity, change.first);
        return stat != nullptr && is_moved_by(*stat, change.second);
    };
    const auto has_stat = [&](const auto& change) { return find_stat(world, entity, change.first) != nullptr; };
    return std::ranges::any_of(boost.add, has_effect) || std::ranges::any_of(boost.timed, has_stat);
}

void apply_boost(World& world, EntityId entity, ItemId item) {
    const auto& boost = world.content()[item].get<Boost>();
    // Content is checked, so these fail only for a stat that the entity lacks. A raised maximum comes first, to be
    // filled.
    for (const auto& [stat, modifier] : boost.timed) {
        std::ignore = modify_stat(world, entity, stat, modifier, entity);
    }
    for (const auto& [stat, amount] : boost.add) {
        std::ignore = change_stat(world, entity, stat, amount, entity);
    }
    cue_item(world, entity, item, &ItemCues::use);
    world.emit(ItemUsed{entity, item});
}

Result<std::size_t> best_healing(const World& world, EntityId entity) {
    const StatId health = stat_with(world, StatRole::health);
    const Stat* stat = find_stat(world, entity, health);
    const float missing = stat != nullptr ? max_of(*stat) - value_of(*stat) : 0;
    if (stat == nullptr || missing <= 0 || !is_moved_by(*stat, std::min(missing, largest_amount))) {
        return Error{"there is nothing to heal"};
    }
    const std::vector<Stack>& stacks = world.get<Inventory>(entity).stacks;
    Result<std::size_t> best = Error{"nothing to heal with"};
    float best_amount = 0;
    for (std::size_t slot = 0; slot < stacks.size(); ++slot) {
        const std::map<StatId, float>& adds = world.content()[stacks[slot].item].get<Boost>().add;
        const float amount = adds.contains(health) ? adds.at(health) : 0;
        if (best_amount < missing ? amount > best_amount : amount >= missing && amount < best_amount) {
            best = slot;
            best_amount = amount;
        }
    }
    return best;
}

}  // namespace enfilade
