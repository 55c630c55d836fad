#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/rules/damage/damage.hpp"
#include "enfilade/rules/stats/stats.hpp"
#include "enfilade/world/feature.hpp"

/// Stats in a world, and death. A `[stat.name]` has a `StatInfo`.
namespace enfilade {

/// What the kit itself does with a stat. At most one has each role.
enum class StatRole { none, health, armour, speed };
std::vector<Choice> choices_of(StatRole role);

/// How a stat is shown, and what it means.
struct StatInfo {
    std::string title;
    Color color;
    StatRole role = StatRole::none;
    /// Unless a `Stat` says otherwise.
    bool kills = false;

    static void describe(Fields<StatInfo>& fields);
};

/// Whatever has this can be hurt, and can die.
struct Stats {
    StatMap all;
    Statuses statuses;
    /// Set once it is dead. From then on nothing changes its stats.
    std::optional<Tick> died_at;
    EntityId killer = EntityId::none;

    static void describe(Fields<Stats>& fields);
};

/// Event: a stat has come to its minimum or its maximum.
template <KindName Name, KindName Doc>
struct StatEvent {
    EntityId entity = EntityId::none;
    StatId stat;

    static void describe(Fields<StatEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("entity", &StatEvent::entity, "Whose.");
        fields.add("stat", &StatEvent::stat, "Which.");
    }
};
using StatEmptied = StatEvent<"stat_emptied", "A stat has come down to its minimum.">;
using StatFilled = StatEvent<"stat_filled", "A stat has come up to its maximum.">;

/// Event, in any phase, once for each death. The entity is there until `Phase::clean_up` ends, or for longer as a
/// corpse.
struct Died {
    EntityId entity = EntityId::none;
    EntityId killer = EntityId::none;
    /// Of the last blow.
    DamageTypes types;
    Vec3 direction{0};

    static void describe(Fields<Died>& fields);
};

/// Empty if the game has none.
[[nodiscard]] StatId stat_with(const World& world, StatRole role);
/// Null if the entity has no such stat.
[[nodiscard]] const Stat* find_stat(const World& world, EntityId entity, StatId stat);
/// False for what has no stats, or is gone.
[[nodiscard]] bool is_dead(const World& world, EntityId entity);

// These apply at once, raise the events, and credit a death to `source`. They do nothing to the dead, or to what has
// no such stat.
Result<> change_stat(World& world, EntityId entity, StatId stat, float amount, EntityId source = EntityId::none);
Result<> modify_stat(World& world, EntityId entity, StatId stat, const Modifier& modifier,
                     EntityId source = EntityId::none);
/// Whatever its health.
void kill(World& world, const Died& death);

}  // namespace enfilade
