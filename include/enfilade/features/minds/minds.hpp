#pragma once

#include "enfilade/rules/behavior/blackboard.hpp"
#include "enfilade/rules/behavior/tree.hpp"
#include "enfilade/world/feature.hpp"

/// Behaviour trees in a world. A `[tree.name]` has a `root`, and features add its tasks through tasks.hpp.
namespace enfilade {

using TreeId = Ref<"tree">;

/// Runs a tree in `Phase::think`. What is running is interrupted, once, when it dies or falls asleep.
struct Mind {
    /// Change it through `set_tree`.
    TreeId tree;
    float period = 0.1F;
    bool asleep = false;
    /// It takes no notice of enemies and attacks nothing, whatever its tree.
    bool passive = false;
    /// Unset until it first thinks, and then where it stands.
    std::optional<Vec3> home;
    /// Objects of the level, for a patrol that lists none.
    std::vector<std::string> route;
    /// A graph of the level's waypoints, for a task that names none.
    std::string graph;
    Blackboard notes;
    /// A task may set it: the mind turns to face this place in every tick, and not only when it thinks.
    std::optional<Vec3> faces;
    float turn_rate = 360 * degree;
    TreeState state;

    static void describe(Fields<Mind>& fields);
};

/// Orders from a level's rule or a spawner. What is unset stays as it is.
struct MindOrders {
    TreeId tree;
    std::optional<bool> asleep;
    std::optional<bool> passive;
    /// An object of the level.
    std::string home;
    std::optional<std::vector<std::string>> route;
    std::string graph;
    Blackboard notes;

    static void describe(Fields<MindOrders>& fields);
};

/// Interrupts what it is doing, and starts another tree when it next thinks. It does nothing to what has no mind, and
/// is not for a task to call on its own.
void set_tree(World& world, EntityId entity, TreeId tree);

}  // namespace enfilade
