#include <algorithm>

#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"

namespace enfilade {
namespace {

/// The counters that have travelled here take the place of the level's own, which are added back.
void declare_counters(World& world) {
    const auto& declared = world.level().get<Counters>().values;
    world.resource<Counters>().values.insert(declared.begin(), declared.end());
}

struct CounterEvent {
    std::string name;
    std::optional<int> reaches;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const auto& [changed, from, to] : world.events<CounterChanged>()) {
            if (changed == name &&
                (!reaches || (from != *reaches && (from < *reaches ? to >= *reaches : to <= *reaches)))) {
                incidents.emplace_back();
            }
        }
    }

    static void describe(Fields<CounterEvent>& fields) {
        fields.call("counter", "A counter changes.");
        fields.add("name", &CounterEvent::name, "Which.").names("counter").required().shorthand();
        fields.add("reaches", &CounterEvent::reaches, "Only as it comes to this or passes it, from either side.");
    }
};

struct CounterCondition {
    std::string name;
    std::optional<int> at_least;
    std::optional<int> at_most;
    std::optional<int> is;

    bool holds(const World& world, Incident& /*incident*/) const {
        const int value = counter_of(world, name);
        return at_least || at_most || is ? value >= at_least.value_or(value) && value <= at_most.value_or(value) &&
                                               value == is.value_or(value)
                                         : value != 0;
    }

    static void describe(Fields<CounterCondition>& fields) {
        fields.call("counter", "A counter is within bounds or, with none given, is not 0.");
        fields.add("name", &CounterCondition::name, "Which.").names("counter").required().shorthand();
        fields.add("at_least", &CounterCondition::at_least, "The lowest that will do.");
        fields.add("at_most", &CounterCondition::at_most, "The highest that will do.");
        fields.add("is", &CounterCondition::is, "The only one that will do.");
        fields.check([](const CounterCondition& condition, Faults& faults) {
            if (std::max(condition.at_least.value_or(-largest_count), condition.is.value_or(-largest_count)) >
                std::min(condition.at_most.value_or(largest_count), condition.is.value_or(largest_count))) {
                faults.push_back({"", "no count is within these bounds"});
            }
        });
    }
};

struct AddToCounter {
    std::string counter;
    int amount = 1;

    void act(World& world, Incident& /*incident*/) const {
        set_counter(world, counter, std::int64_t{counter_of(world, counter)} + amount);
    }

    static void describe(Fields<AddToCounter>& fields) {
        fields.call("add", "Adds to a counter.");
        fields.add("counter", &AddToCounter::counter, "Which.").names("counter").required().shorthand();
        fields.add("amount", &AddToCounter::amount, "It may be negative.").range(-largest_count, largest_count);
    }
};

struct SetCounter {
    std::string counter;
    int to = 1;

    void act(World& world, Incident& /*incident*/) const { set_counter(world, counter, to); }

    static void describe(Fields<SetCounter>& fields) {
        fields.call("set", "Sets a counter.");
        fields.add("counter", &SetCounter::counter, "Which.").names("counter").required().shorthand();
        fields.add("to", &SetCounter::to, "Its new value.").range(-largest_count, largest_count);
    }
};

}  // namespace

int counter_of(const World& world, const std::string& name) {
    const auto value_in = [&](const Counters& counters) {
        const auto found = counters.values.find(name);
        return found != counters.values.end() ? std::optional(found->second) : std::nullopt;
    };
    std::optional<int> value = value_in(world.resource<Counters>());
    value = value ? value : value_in(world.level().get<Counters>());
    for (const Definition& level : world.content().all(LevelId::kind)) {
        value = value ? value : value_in(level.get<Counters>());
    }
    return value.value_or(0);
}

void set_counter(World& world, const std::string& name, std::int64_t value) {
    const int from = counter_of(world, name);
    const auto to = static_cast<int>(std::clamp<std::int64_t>(value, -largest_count, largest_count));
    world.resource<Counters>().values[name] = to;
    if (to != from) {
        world.emit(CounterChanged{name, from, to});
    }
}

void Counters::describe(Fields<Counters>& fields) {
    fields.call("counters", "Whole numbers for rules to keep. They travel with the player.");
    fields.add("values", &Counters::values, "By name: what each begins as.")
        .range(-largest_count, largest_count)
        .inlined();
}

void CounterChanged::describe(Fields<CounterChanged>& fields) {
    fields.call("counter_changed", "A counter has a new value.");
    fields.add("name", &CounterChanged::name, "Which.");
    fields.add("from", &CounterChanged::from, "What it was.");
    fields.add("to", &CounterChanged::to, "What it is.");
}

void add_counters(Registry& registry) {
    registry.part<Counters>(LevelId::kind);
    registry.travelling_resource<Counters>();
    registry.event<CounterChanged>();
    registry.on_start(declare_counters);
    add_level_event<CounterEvent>(registry);
    add_level_condition<CounterCondition>(registry);
    add_level_action<AddToCounter>(registry);
    add_level_action<SetCounter>(registry);
}

}  // namespace enfilade
