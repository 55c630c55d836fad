#pragma once

#include "enfilade/features/logic/logic.hpp"

/// The pieces of `logic_feature`.
namespace enfilade {

/// It does nothing itself: it is the delay before its place in the rule.
struct WaitAction {
    float time = 1;

    void act(World& /*world*/, Incident& /*incident*/) const {}
    static void describe(Fields<WaitAction>& fields);
};

/// The type must have been added to a family of rules.
[[nodiscard]] const detail::Clause& clause_of(const Definition& level, const Type& type);
/// Checks the level's rules, with the clauses that have been added so far. Later ones check their own uses.
void check_rules(Preparation& preparation);

void add_counters(Registry& registry);
void add_volumes(Registry& registry);
void add_volume_overlay(Registry& registry);
void add_objectives(Registry& registry);
/// A system that follows the rules, so that they may still win on the tick of a failure.
void lose_by_objectives(World& world);
void add_level_events(Registry& registry);
void add_level_conditions(Registry& registry);
void add_object_actions(Registry& registry);
void add_scene_actions(Registry& registry);
void add_environment_action(Registry& registry);
void add_flow(Registry& registry);
void add_travel(Registry& registry);

}  // namespace enfilade
