#pragma once

#include <span>

#include "enfilade/core/random.hpp"

namespace enfilade {

/// How a node stands after a step.
enum class Progress : std::uint8_t { failure, success, running };

/// How a node runs its children.
enum class NodeKind : std::uint8_t {
    /// Each child in turn, until one fails; each child in turn, until one succeeds.
    sequence,
    selector,
    /// The same, but from the first child again in every step, so that an earlier one can interrupt a later.
    reactive_sequence,
    reactive_selector,
    /// All children at once, until `count` have succeeded (0 for all) or too few are left for that.
    parallel,
    /// One child, picked by weight each time that it starts.
    random_choice,

    // These have one child.
    invert,
    /// Ends in success, however its child ends.
    succeed,
    /// Its child `count` times (0 for ever), one run a step at most, and fails if that does.
    repeat,
    /// Fails for `seconds` after its child has succeeded, or has ended in any way after running.
    cooldown,
    /// Interrupts its child, and fails, after `seconds`.
    timeout,

    // These have none.
    /// The plan numbered `index` stands here.
    subtree,
    /// The host's task numbered `index`.
    task,
};

/// A tree as its author thinks of it.
struct TreePlan {
    NodeKind kind = NodeKind::sequence;
    std::vector<TreePlan> children;
    std::uint32_t index = 0;
    int count = 0;
    float seconds = 0;
    /// As the child of a random choice.
    float weight = 1;
};

/// What a host does at the leaves, for one mind.
class Tasks {
public:
    virtual ~Tasks() = default;

    /// Asked of a task that is not running. A condition, or anything else that takes no time, answers here and
    /// interrupts nothing. So does a longer task that is done already or cannot be done. If it answers `running`, what
    /// it takes the place of is cleaned up, and then it is worked, in the same step.
    virtual Progress attempt(std::uint32_t task) = 0;
    /// `memory` is the task's own, and is 0 when it starts.
    virtual Progress work(std::uint32_t task, std::int32_t& memory) = 0;
    /// Once for each time that it was started, whether it ended or was interrupted.
    virtual void clean_up(std::uint32_t task, std::int32_t memory) = 0;
};

/// Where one mind is in its tree.
struct TreeState {
    /// Of the tree that the slots belong to. With any other, the mind starts afresh.
    std::uint64_t signature = 0;
    /// Two for each node.
    std::vector<std::int32_t> slots;

    static void describe(Fields<TreeState>& fields);
};

/// A tree made ready to run. It never changes, so any number of minds, on any threads, share one.
class Tree {
public:
    /// A larger or deeper tree is refused, counting its subtrees.
    static constexpr std::size_t most_nodes = 4096;
    static constexpr int deepest = 64;

    /// Depth first, with subtrees put in their places.
    struct Node {
        NodeKind kind = NodeKind::task;
        /// Past its last descendant, where its next sibling would be.
        std::uint32_t end = 0;
        /// Its task, its count, or its time in steps of the host's clock.
        std::uint32_t value = 0;
        float weight = 1;
    };

    /// Of the plan numbered `root`. `meaning` is any number that changes when the host's tasks do. Fails for a node
    /// with the wrong number of children, a subtree within itself, and a tree that is too large.
    static Result<Tree> from(std::span<const TreePlan> plans, std::uint32_t root, float steps_per_second,
                             std::uint64_t meaning = 0);

    /// `now` is the host's clock, which may move on by more than 1 between steps. A tree that has ended starts again in
    /// the next step. Only the first step allocates.
    Progress step(TreeState& state, Tasks& tasks, std::int64_t now, Random random) const;
    /// Cleans up whatever is running. Cooldowns go on.
    void interrupt(TreeState& state, Tasks& tasks, std::int64_t now) const;

    /// The root is the first.
    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    /// Whether the node at this place in `nodes` was left running by the last step.
    [[nodiscard]] bool is_running(const TreeState& state, std::size_t node) const;
    /// False for a new state, and for one that was saved with another tree.
    [[nodiscard]] bool fits(const TreeState& state) const {
        return state.signature == signature_ && state.slots.size() == 2 * nodes_.size();
    }

private:
    Tree() = default;

    std::vector<Node> nodes_;
    std::uint64_t signature_ = 0;
};

}  // namespace enfilade
