#include "enfilade/features/stats/stats.hpp"

#include "core/text.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/stats/bounds.hpp"

namespace enfilade {
namespace {

/// What content says of stats, ready for every tick.
struct StatFacts {
    std::array<StatId, static_cast<std::size_t>(StatRole::speed) + 1> by_role;
    std::vector<bool> kills;

    [[nodiscard]] bool is_fatal(StatId id, const Stat& stat) const { return stat.kills.value_or(kills[id.index]); }
};

const StatFacts& facts_of(const World& world) {
    auto& facts = world.cache<StatFacts>();
    if (facts.kills.empty()) {
        for (const Definition& stat : world.content().all(StatId::kind)) {
            const auto& info = stat.get<StatInfo>();
            if (info.role != StatRole::none) {
                facts.by_role.at(static_cast<std::size_t>(info.role)) = {
                    static_cast<std::uint32_t>(facts.kills.size())};
            }
            facts.kills.push_back(info.kills);
        }
    }
    return facts;
}

Result<> alter(World& world, EntityId entity, StatId id, EntityId source, auto rule) {
    // Bad input is refused whether or not there is anyone to apply it to.
    Stat stand_in;
    auto* stats = world.find<Stats>(entity);
    Stat* stat = stats != nullptr && !stats->died_at ? find_stat(stats->all, id) : nullptr;
    const Result<Bound> bound = rule(stat != nullptr ? *stat : stand_in);
    if (!bound) {
        return bound.error();
    }
    if (stat != nullptr) {
        report_bound(world, id, *bound, {entity, source});
    }
    return {};
}

void regenerate(World& world) {
    const StatFacts& facts = facts_of(world);
    for (auto [entity, stats] : world.each<Stats>()) {
        for (auto& [id, stat] : stats.all) {
            if (stats.died_at || !id) {
                continue;
            }
            // Content may start it empty, or a system may write it in place.
            if (facts.is_fatal(id, stat) && is_empty(stat)) {
                kill(world, {entity});
            } else if (const Bound bound = advance(stat, tick_seconds); bound != Bound::none) {
                report_bound(world, id, bound, {entity});
            }
        }
    }
}

void check_role(Preparation& preparation) {
    const Definition& stat = preparation.definition();
    const StatRole role = stat.get<StatInfo>().role;
    for (const Definition& other : preparation.content().all(StatId::kind)) {
        if (role != StatRole::none && other.name() < stat.name() && other.get<StatInfo>().role == role) {
            preparation.refuse("role", "the stat " + in_quotes(other.name()) + " has this role too; only one may");
        }
    }
}

void check_stats(Preparation& preparation) {
    for (const auto& [id, stat] : preparation.definition().get<Stats>().all) {
        const Definition& kind = preparation.content()[id];
        if (stat.min == stat.max && stat.kills.value_or(kind.get<StatInfo>().kills)) {
            preparation.refuse("stats." + kind.name(),
                               "is always empty, so it would kill at once; raise its max or remove it");
        }
    }
}

}  // namespace

StatId stat_with(const World& world, StatRole role) {
    return facts_of(world).by_role.at(static_cast<std::size_t>(role));
}

const Stat* find_stat(const World& world, EntityId entity, StatId stat) {
    const auto* stats = world.find<Stats>(entity);
    return stats != nullptr ? find_stat(stats->all, stat) : nullptr;
}

bool is_dead(const World& world, EntityId entity) {
    const auto* stats = world.find<Stats>(entity);
    return stats != nullptr && stats->died_at;
}

Result<> change_stat(World& world, EntityId entity, StatId stat, float amount, EntityId source) {
    return alter(world, entity, stat, source, [&](Stat& found) { return change(found, amount); });
}

Result<> modify_stat(World& world, EntityId entity, StatId stat, const Modifier& modifier, EntityId source) {
    return alter(world, entity, stat, source, [&](Stat& found) { return modify(found, modifier); });
}

void kill(World& world, const Died& death) {
    if (auto* stats = world.find<Stats>(death.entity); stats != nullptr && !stats->died_at) {
        stats->died_at = world.tick();
        stats->killer = death.killer;
        stats->statuses.clear();
        world.emit(death);
    }
}

void report_bound(World& world, StatId stat, Bound bound, const Died& cause) {
    if (bound == Bound::full) {
        world.emit(StatFilled{cause.entity, stat});
    } else if (bound == Bound::empty) {
        world.emit(StatEmptied{cause.entity, stat});
        if (const Stat* found = find_stat(world, cause.entity, stat);
            stat && found != nullptr && facts_of(world).is_fatal(stat, *found)) {
            kill(world, cause);
        }
    }
}

void stats_feature(Registry& registry) {
    registry.kind(StatId::kind, "A named value that things may have: health, stamina, air or any other.");
    registry.part<StatInfo>(StatId::kind).inlined();
    registry.prepare(StatId::kind, check_role);
    registry.component<Stats>();
    registry.prepare("prefab", check_stats);
    registry.event<StatEmptied>();
    registry.event<StatFilled>();
    registry.event<Died>();
    registry.system(Phase::hurt, "regenerate stats", regenerate);
}

}  // namespace enfilade
