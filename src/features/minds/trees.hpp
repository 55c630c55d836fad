#pragma once

#include "enfilade/features/minds/tasks.hpp"

namespace enfilade {

/// What is prepared for each `[tree.name]`.
struct ReadyTree {
    struct Leaf {
        const Value* task = nullptr;
        /// Filled in by the later steps of loading, since features may add tasks after trees are compiled.
        mutable std::optional<detail::TaskCalls> calls;
    };

    Tree tree;
    /// By the number of the task.
    std::vector<Leaf> leaves;
};

/// The kind, its composites and its decorators.
void add_trees(Registry& registry);

// The tasks that are shipped.
void add_condition_tasks(Registry& registry);
void add_note_tasks(Registry& registry);
void add_standing_tasks(Registry& registry);
void add_attack(Registry& registry);
void add_walking_tasks(Registry& registry);
void add_roaming_tasks(Registry& registry);
void add_route_tasks(Registry& registry);
void add_company_tasks(Registry& registry);

void add_mind_action(Registry& registry);

/// Lets go of the trigger and of the aim.
void cease_fire(World& world, EntityId entity);

}  // namespace enfilade
