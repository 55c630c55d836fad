#include "enfilade/features/logic/objectives.hpp"

#include <algorithm>
#include <ranges>

#include "core/text.hpp"
#include "enfilade/features/logic/flow.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"
#include "features/logic/way_ahead.hpp"
#include "features/spawners/planning.hpp"

namespace enfilade {
namespace {

using enum ObjectiveState;

/// The present level's, or else the first other's.
const Objective& declaration_of(const World& world, const std::string& name) {
    static const Objective undeclared{.state = hidden};
    const auto find_in = [&](const Definition& level) {
        const auto& all = level.get<Objectives>().all;
        const auto found = all.find(name);
        return found != all.end() ? &found->second : nullptr;
    };
    const Objective* found = find_in(world.level());
    for (const Definition& level : world.content().all(LevelId::kind)) {
        found = found != nullptr ? found : find_in(level);
    }
    return found != nullptr ? *found : undeclared;
}

Briefing::Entry* entry_of(World& world, const std::string& name) {
    auto& entries = world.resource<Briefing>().entries;
    const auto found = std::ranges::find(entries, name, &Briefing::Entry::name);
    return found != entries.end() ? &*found : nullptr;
}

void announce(World& world, const Briefing::Entry& entry) {
    constexpr std::array<std::string_view, 4> leads{"", "Objective: ", "Done: ", "Failed: "};
    if (entry.state != hidden) {
        world.emit(Announcement{std::string(leads.at(static_cast<std::size_t>(entry.state))) + entry.title});
    }
}

/// Returns whether it has reached its goal.
bool count(const World& world, const Objective& objective, Briefing::Entry& entry) {
    std::int64_t reached = objective.counter.empty() ? 0 : counter_of(world, objective.counter);
    std::int64_t all = 0;
    for (const std::string& name : objective.spawners) {
        if (const auto* spawner = world.find<Spawner>(world.placed(name))) {
            reached += spawner->made - spawner->alive;
            // One that has been destroyed owes no more.
            all += is_dead(world, world.placed(name)) ? spawner->made : planned_by(*spawner).value_or(largest_count);
        }
    }
    entry.count = static_cast<int>(std::clamp<std::int64_t>(reached, -largest_count, largest_count));
    entry.goal = objective.goal.value_or(static_cast<int>(std::min<std::int64_t>(all, largest_count)));
    return (objective.goal || !objective.spawners.empty()) && entry.count >= entry.goal;
}

/// Of several switches that each add to a counter, the way leads only to those not yet thrown.
void note_uses(const World& world, const Objective& objective, Briefing::Entry& entry) {
    for (const Used& use : world.events<Used>()) {
        for (const std::string& name : objective.at) {
            if (!objective.counter.empty() && world.placed(name) == use.entity &&
                std::ranges::count(entry.used, name) == 0) {
                entry.used.push_back(name);
            }
        }
    }
}

EntityId nearest_place(const World& world, const Objective& objective, const Briefing::Entry& entry, Vec3 from) {
    EntityId nearest = EntityId::none;
    float least = std::numeric_limits<float>::max();
    for (const std::string& name : objective.at) {
        for (const EntityId entity : entities_meant(world, name, {})) {
            const auto* place = world.find<Transform>(entity);
            if (place != nullptr && !is_dead(world, entity) && std::ranges::count(entry.used, name) == 0 &&
                glm::distance(place->position, from) < least) {
                least = glm::distance(place->position, from);
                nearest = entity;
            }
        }
    }
    return nearest;
}

void follow_objectives(World& world) {
    const auto is_lost = [&](const std::string& object) {
        return world.placed(object) == EntityId::none || is_dead(world, world.placed(object));
    };
    for (const auto& [name, objective] : world.level().get<Objectives>().all) {
        if (entry_of(world, name) == nullptr) {
            set_objective(world, name, objective.state);
        }
        Briefing::Entry& entry = *entry_of(world, name);
        if (entry.state == done || entry.state == failed) {
            continue;
        }
        note_uses(world, objective, entry);
        if (count(world, objective, entry) && entry.state == active) {
            set_objective(world, name, done);
        } else if (std::ranges::any_of(objective.needs, is_lost)) {
            set_objective(world, name, failed);
        }
    }
}

template <ObjectiveState State>
struct ObjectiveEvent {
    std::string objective;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const ObjectiveChanged& change : world.events<ObjectiveChanged>()) {
            if (change.name == objective && change.state == State) {
                incidents.emplace_back();
            }
        }
    }

    static void describe(Fields<ObjectiveEvent>& fields) {
        fields.call(State == done ? "done" : "failed", State == done ? "An objective is done." : "An objective fails.");
        fields.add("objective", &ObjectiveEvent::objective, "Which.").names("objective").required().shorthand();
    }
};

struct ObjectiveCondition {
    std::string name;
    ObjectiveState is = done;

    bool holds(const World& world, Incident& /*incident*/) const { return state_of_objective(world, name) == is; }

    static void describe(Fields<ObjectiveCondition>& fields) {
        fields.call("objective", "An objective is in a state.");
        fields.add("name", &ObjectiveCondition::name, "Which.").names("objective").required().shorthand();
        fields.add("is", &ObjectiveCondition::is, "The state.");
    }
};

struct SetObjective {
    std::string name;
    std::optional<ObjectiveState> state;
    std::string title;

    void act(World& world, Incident& /*incident*/) const {
        const bool reveals = !state && state_of_objective(world, name) == hidden;
        set_objective(world, name, reveals ? active : state, title);
    }

    static void describe(Fields<SetObjective>& fields) {
        fields.call("objective", "Reveals an objective, or changes it.");
        fields.add("name", &SetObjective::name, "Which.").names("objective").required().shorthand();
        fields.add("state", &SetObjective::state, "Unset: active if it was hidden, and else as it was.");
        fields.add("title", &SetObjective::title, "A new one.");
    }
};

template <ObjectiveState State>
struct SettleObjective {
    std::string objective;

    void act(World& world, Incident& /*incident*/) const {
        if (const ObjectiveState now = state_of_objective(world, objective); now == hidden || now == active) {
            set_objective(world, objective, State);
        }
    }

    static void describe(Fields<SettleObjective>& fields) {
        fields.call(State == done ? "complete" : "fail", State == done
                                                             ? "Makes an objective done, unless it has failed."
                                                             : "Makes an objective fail, unless it is done.");
        fields.add("objective", &SettleObjective::objective, "Which.").names("objective").required().shorthand();
    }
};

/// An objective that counts only the dead of spawners must be within what they make.
void check_goal(Preparation& preparation, const std::string& path, const Objective& objective) {
    std::int64_t all = 0;
    for (const std::string& name : objective.spawners) {
        const Definition* object = find_object(preparation.definition(), name);
        const auto* spawner = object != nullptr ? object->find<Spawner>() : nullptr;
        const std::optional<int> planned = spawner != nullptr ? planned_by(*spawner) : std::nullopt;
        if (spawner != nullptr && !planned && !objective.goal && object->find<Stats>() == nullptr) {
            preparation.refuse(path + ".spawners", "the spawner " + in_quotes(name) +
                                                       " never ends: give it a total, or the objective a goal");
        }
        all += planned.value_or(largest_count);
    }
    if (!objective.spawners.empty() && objective.counter.empty() && objective.goal.value_or(0) > all) {
        preparation.refuse(path + ".goal", "its spawners only come to " + std::to_string(all));
    }
}

void check_objectives(Preparation& preparation) {
    for (const auto& [name, objective] : preparation.definition().get<Objectives>().all) {
        check_goal(preparation, "objectives." + name, objective);
        for (const std::string& need : objective.needs) {
            if (need.ends_with("#spawned")) {
                preparation.refuse("objectives." + name + ".needs", "must name objects, not what a spawner makes");
            }
        }
    }
}

}  // namespace

ObjectiveState state_of_objective(const World& world, const std::string& name) {
    const auto& entries = world.resource<Briefing>().entries;
    const auto found = std::ranges::find(entries, name, &Briefing::Entry::name);
    return found != entries.end() ? found->state : hidden;
}

EntityId objective_ahead(const World& world, Vec3 from) {
    const auto& declared = world.level().get<Objectives>().all;
    for (const bool optional : {false, true}) {
        for (const Briefing::Entry& entry : std::views::reverse(world.resource<Briefing>().entries)) {
            const auto found = declared.find(entry.name);
            if (entry.state != active || found == declared.end() || found->second.optional != optional) {
                continue;
            }
            if (const EntityId place = nearest_place(world, found->second, entry, from); place != EntityId::none) {
                return place;
            }
        }
    }
    return EntityId::none;
}

void set_objective(World& world, const std::string& name, std::optional<ObjectiveState> state,
                   const std::string& title) {
    auto& entries = world.resource<Briefing>().entries;
    Briefing::Entry* entry = entry_of(world, name);
    if (entry == nullptr) {
        entry = &entries.emplace_back(Briefing::Entry{name, declaration_of(world, name).title});
    }
    const bool retitled = !title.empty() && std::exchange(entry->title, title) != title;
    const ObjectiveState before = std::exchange(entry->state, state.value_or(entry->state));
    if (entry->state != before) {
        world.emit(ObjectiveChanged{name, entry->state});
    }
    if (entry->state != before || retitled) {
        announce(world, *entry);
    }
    if (before == hidden && entry->state != hidden) {
        std::rotate(entry, entry + 1, entries.data() + entries.size());
    }
}

void lose_by_objectives(World& world) {
    for (const ObjectiveChanged& change : world.events<ObjectiveChanged>()) {
        if (const Objective& objective = declaration_of(world, change.name);
            !objective.optional && state_of_objective(world, change.name) == failed) {
            lose(world,
                 objective.failure.empty() ? "Failed: " + entry_of(world, change.name)->title : objective.failure);
        }
    }
}

void add_objectives(Registry& registry) {
    registry.part<Objectives>(LevelId::kind);
    registry.travelling_resource<Briefing>();
    registry.event<ObjectiveChanged>();
    registry.prepare(LevelId::kind, check_objectives);
    registry.system(Phase::level_logic, "follow objectives", follow_objectives);
    add_level_event<ObjectiveEvent<done>>(registry);
    add_level_event<ObjectiveEvent<failed>>(registry);
    add_level_condition<ObjectiveCondition>(registry);
    add_level_action<SetObjective>(registry);
    add_level_action<SettleObjective<done>>(registry);
    add_level_action<SettleObjective<failed>>(registry);
}

}  // namespace enfilade
