#pragma once

#include "enfilade/world/feature.hpp"

/// Counters and objectives. A level declares them, and from then on they travel with the player.
namespace enfilade {

/// No counter goes beyond this either way.
inline constexpr int largest_count = 1'000'000'000;

/// A part of a level, and the resource.
struct Counters {
    std::map<std::string, int> values;

    static void describe(Fields<Counters>& fields);
};

/// Event.
struct CounterChanged {
    std::string name;
    int from = 0;
    int to = 0;

    static void describe(Fields<CounterChanged>& fields);
};

/// One that only a level not yet visited declares has its first value there.
[[nodiscard]] int counter_of(const World& world, const std::string& name);
/// Keeps the value within `largest_count`, and raises the event if it is new.
void set_counter(World& world, const std::string& name, std::int64_t value);

/// The player is not told of one that is hidden.
enum class ObjectiveState { hidden, active, done, failed };
std::vector<Choice> choices_of(ObjectiveState state);

/// As a level declares it.
struct Objective {
    std::string title;
    ObjectiveState state = ObjectiveState::active;
    /// It can fail without losing the level.
    bool optional = false;
    /// It fails if one of these dies or is removed before it is done.
    std::vector<std::string> needs;
    /// Why the level is lost if it fails.
    std::string failure;
    /// It counts a counter, or the dead of spawners, and is done when that reaches the goal.
    std::string counter;
    std::vector<std::string> spawners;
    std::optional<int> goal;
    /// The objects to make for.
    std::vector<std::string> at;

    static void describe(Fields<Objective>& fields);
};

/// A part of a level.
struct Objectives {
    std::map<std::string, Objective> all;

    static void describe(Fields<Objectives>& fields);
};

/// The resource: every objective that the player has met, in the order in which they were last revealed.
struct Briefing {
    /// One objective, as it stands.
    struct Entry {
        std::string name;
        std::string title;
        ObjectiveState state = ObjectiveState::hidden;
        int count = 0;
        /// 0 if it counts nothing.
        int goal = 0;
        /// Those of its objects that have been used, if it counts a counter.
        std::vector<std::string> used;

        static void describe(Fields<Entry>& fields);
    };

    std::vector<Entry> entries;

    static void describe(Fields<Briefing>& fields);
};

/// Event.
struct ObjectiveChanged {
    std::string name;
    ObjectiveState state = ObjectiveState::active;

    static void describe(Fields<ObjectiveChanged>& fields);
};

/// `hidden` for one that the player has not met.
[[nodiscard]] ObjectiveState state_of_objective(const World& world, const std::string& name);
/// Raises the event and tells the player, if the state is new. An empty title leaves it as it is.
void set_objective(World& world, const std::string& name, std::optional<ObjectiveState> state,
                   const std::string& title = "");

}  // namespace enfilade
