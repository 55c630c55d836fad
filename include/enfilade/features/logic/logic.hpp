#pragma once

#include "enfilade/core/random.hpp"
#include "enfilade/world/feature.hpp"

/// A level's rules: *when* an event comes, *if* conditions hold, *do* actions. Any feature may add to all three.
namespace enfilade {

/// What has set a rule off. Either entity may be `none`, or be gone by the time of a later action.
struct Incident {
    /// Who or what it happened to.
    EntityId subject = EntityId::none;
    EntityId cause = EntityId::none;
    /// For a condition or an action: a stream of its own.
    Random random;
};

/// One entry of a level's `rules`.
struct Rule {
    AnyOf<"event"> when;
    std::vector<AnyOf<"condition">> conditions;
    std::vector<AnyOf<"action">> actions;
    bool once = false;
    float cooldown = 0;
    bool enabled = true;

    static void describe(Fields<Rule>& fields);
};

/// A part of a level.
struct Rules {
    std::map<std::string, Rule> all;

    static void describe(Fields<Rules>& fields);
};

/// Event: these rules set each other off without end, and will never fire again.
struct RulesLooped {
    std::vector<std::string> rules;

    static void describe(Fields<RulesLooped>& fields);
};

// A text whose field `names("object")` is an object of the level, or "SPAWNER#spawned" for all that a spawner has made.
// In a condition or an action it may also be "#subject" or "#cause".

/// Those that exist, in id order.
[[nodiscard]] std::vector<EntityId> entities_meant(const World& world, std::string_view name, const Incident& incident);
/// For events. An empty name means anything.
[[nodiscard]] bool is_meant(const World& world, std::string_view name, EntityId entity);
/// Whether it is of that prefab, or of one that extends it. An empty prefab means anything.
[[nodiscard]] bool is_kind_of(const World& world, EntityId entity, PrefabId prefab);

/// For a level's preparation: checks each text within a value that `names` an "object", a "spawner", a "rule", an
/// "objective" or a "counter". Those within rules are checked already.
void check_names(Preparation& preparation, const std::string& path, const Type& type, const void* value,
                 bool has_incident = false);
/// If the name is an object's, reports at `path` unless that object has one of the components.
void require_one_of(Preparation& preparation, const std::string& path, std::string_view name,
                    std::initializer_list<const Type*> components);

/// Asks a condition from content, which must not be empty.
[[nodiscard]] bool holds(const World& world, const AnyOf<"condition">& condition, Incident& incident);

namespace detail {

/// The functions of an event, a condition or an action.
struct Clause {
    void (*check)(const void*, Preparation&, const std::string& path) = nullptr;
    void (*watch)(const void*, const World&, std::vector<Incident>&) = nullptr;
    bool (*holds)(const void*, const World&, Incident&) = nullptr;
    void (*act)(const void*, World&, Incident&) = nullptr;
};

void keep_clause(Preparation& preparation, const Type& type, const Clause& clause);

template <class T, auto Slot, auto Function>
void add_clause(Registry& registry, std::string_view family) {
    registry.member<T>(family);
    registry.prepare(LevelId::kind, [](Preparation& level) {
        Clause clause;
        clause.*Slot = Function;
        if constexpr (requires { &T::check; }) {
            clause.check = [](const void* self, Preparation& preparation, const std::string& path) {
                as<T>(self).check(preparation, path);
            };
        }
        keep_clause(level, type_of<T>(), clause);
    });
}

template <class T>
void watch_as(const void* self, const World& world, std::vector<Incident>& incidents) {
    as<T>(self).watch(world, incidents);
}
template <class T>
bool holds_as(const void* self, const World& world, Incident& incident) {
    return as<T>(self).holds(world, incident);
}
template <class T>
void act_as(const void* self, World& world, Incident& incident) {
    as<T>(self).act(world, incident);
}

}  // namespace detail

// T is a described struct. It may also have `void check(Preparation&, const std::string& path) const`, which runs at
// load on each use of it.

/// `void T::watch(const World&, std::vector<Incident>&) const` adds each time that it has happened in this tick so far.
/// It is asked again after actions, and must then add the same ones first.
template <class T>
void add_level_event(Registry& registry) {
    detail::add_clause<T, &detail::Clause::watch, &detail::watch_as<T>>(registry, "event");
}

/// `bool T::holds(const World&, Incident&) const`.
template <class T>
void add_level_condition(Registry& registry) {
    detail::add_clause<T, &detail::Clause::holds, &detail::holds_as<T>>(registry, "condition");
}

/// `void T::act(World&, Incident&) const`, in `Phase::level_logic`.
template <class T>
void add_level_action(Registry& registry) {
    detail::add_clause<T, &detail::Clause::act, &detail::act_as<T>>(registry, "action");
}

}  // namespace enfilade
