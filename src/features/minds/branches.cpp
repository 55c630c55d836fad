#include "features/minds/branches.hpp"

#include <algorithm>

namespace enfilade {
namespace {

/// In the order of `NodeKind`.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> words{{
    {"sequence", "Each in turn, until one fails."},
    {"selector", "Each in turn, until one succeeds."},
    {"reactive_sequence", "A sequence that starts from the first each time, and so stops when a condition fails."},
    {"reactive_selector",
     "A selector that starts from the first each time, so that an earlier one interrupts a later."},
    {"parallel", "All at once."},
    {"random_choice", "One of them, picked each time that it starts."},
    {"invert", "Succeeds if its sequence fails, and fails if that succeeds."},
    {"succeed", "Succeeds, however its sequence ends."},
    {"repeat", "Its sequence again and again, until that fails."},
    {"cooldown", "Fails for a time after its sequence has succeeded, or has ended in any way after running."},
    {"timeout", "Interrupts its sequence, and fails, after a time."},
}};

template <class T>
void describe_branch(Fields<T>& fields, NodeKind kind) {
    const auto& [name, doc] = words.at(static_cast<std::size_t>(kind));
    fields.call(name, doc);
    fields.add("do", &T::children, "The nodes within it.").required().shorthand();
    fields.check([](const T& branch, Faults& faults) {
        const BranchView view = branch.view();
        if (view.children.empty()) {
            faults.push_back({"do", "must list at least one node"});
        } else if (view.kind == NodeKind::parallel && view.count > std::ssize(view.children)) {
            faults.push_back({"count", "must not be above the number of nodes"});
        } else if (!view.weights.empty() && view.weights.size() != view.children.size()) {
            faults.push_back({"weights", "must have one number for each node"});
        }
    });
}

template <NodeKind Kind>
struct Plain {
    std::vector<TreeNode> children;

    [[nodiscard]] BranchView view() const { return {Kind, children}; }
    static void describe(Fields<Plain>& fields) { describe_branch(fields, Kind); }
};

template <NodeKind Kind>
struct Counted {
    std::vector<TreeNode> children;
    int count = 0;

    [[nodiscard]] BranchView view() const { return {Kind, children, {}, count}; }
    static void describe(Fields<Counted>& fields) {
        describe_branch(fields, Kind);
        fields
            .add("count", &Counted::count,
                 Kind == NodeKind::parallel ? "How many must succeed; 0 for all." : "How many times; 0 for ever.")
            .range(0, 1e6);
    }
};

template <NodeKind Kind>
struct Timed {
    std::vector<TreeNode> children;
    float time = 0;

    [[nodiscard]] BranchView view() const { return {Kind, children, {}, 0, time}; }
    static void describe(Fields<Timed>& fields) {
        describe_branch(fields, Kind);
        fields.add("time", &Timed::time, "How long.").unit(Quantity::time).range(0, 1e6).required();
    }
};

struct Weighted {
    std::vector<TreeNode> children;
    std::vector<float> weights;

    [[nodiscard]] BranchView view() const { return {NodeKind::random_choice, children, weights}; }
    static void describe(Fields<Weighted>& fields) {
        describe_branch(fields, NodeKind::random_choice);
        fields.add("weights", &Weighted::weights, "One for each node. Without them, each is as likely.").range(0, 1e6);
    }
};

template <class... T>
struct BranchList {
    static void add_to(Registry& registry) { (registry.member<T>(TreeNode::family), ...); }

    static std::optional<BranchView> view_of(const TreeNode& node) {
        std::optional<BranchView> view;
        ((view = node.find<T>() != nullptr ? node.find<T>()->view() : view), ...);
        return view;
    }
};

using AllBranches = BranchList<Plain<NodeKind::sequence>, Plain<NodeKind::selector>, Plain<NodeKind::reactive_sequence>,
                               Plain<NodeKind::reactive_selector>, Counted<NodeKind::parallel>, Weighted,
                               Plain<NodeKind::invert>, Plain<NodeKind::succeed>, Counted<NodeKind::repeat>,
                               Timed<NodeKind::cooldown>, Timed<NodeKind::timeout>>;

}  // namespace

void TreeRoot::describe(Fields<TreeRoot>& fields) {
    fields.call("tree_root", "What a mind does.");
    fields.add("root", &TreeRoot::root, "The node that holds all the others. It starts again when it ends.").required();
}

void Subtree::describe(Fields<Subtree>& fields) {
    fields.call("subtree", "Another tree stands here.");
    fields.add("name", &Subtree::tree, "Which.").required().shorthand();
}

std::optional<BranchView> as_branch(const TreeNode& node) {
    return AllBranches::view_of(node);
}

void add_branches(Registry& registry) {
    AllBranches::add_to(registry);
    registry.member<Subtree>(TreeNode::family);
}

}  // namespace enfilade
