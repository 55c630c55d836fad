#include <algorithm>
#include <cmath>

#include "enfilade/rules/behavior/tree.hpp"

namespace enfilade {
namespace {

/// Two times are compared by their difference, which must fit a slot.
constexpr double longest_wait = 1 << 30;

struct Compiler {
    std::span<const TreePlan> plans;
    float steps_per_second;
    std::vector<Tree::Node>& nodes;
    std::vector<std::uint32_t> within;

    Result<> add_subtree(std::uint32_t index, float weight, int depth) {
        if (index >= plans.size()) {
            return Error{"a subtree does not exist"};
        }
        if (std::ranges::find(within, index) != within.end()) {
            return Error{"a subtree holds itself"};
        }
        within.push_back(index);
        Result<> added = add(plans[index], weight, depth + 1);
        within.pop_back();
        return added;
    }

    [[nodiscard]] std::uint32_t value_of(const TreePlan& plan) const {
        if (plan.kind == NodeKind::cooldown || plan.kind == NodeKind::timeout) {
            const double steps = std::round(double{plan.seconds} * steps_per_second);
            return static_cast<std::uint32_t>(steps > 0 ? std::min(steps, longest_wait) : 0);
        }
        if (plan.kind == NodeKind::parallel && plan.count == 0) {
            return static_cast<std::uint32_t>(plan.children.size());
        }
        return plan.kind == NodeKind::task ? plan.index : static_cast<std::uint32_t>(plan.count);
    }

    Result<> add(const TreePlan& plan, float weight, int depth) {
        if (depth > Tree::deepest || nodes.size() == Tree::most_nodes) {
            return Error{"with its subtrees, a tree may have " + std::to_string(Tree::most_nodes) + " nodes and be " +
                         std::to_string(Tree::deepest) + " deep"};
        }
        const auto children = std::ssize(plan.children);
        if (plan.kind >= NodeKind::subtree  ? children != 0
            : plan.kind >= NodeKind::invert ? children != 1
                                            : children == 0) {
            return Error{"a composite needs children, a decorator one child, and a leaf none"};
        }
        if (plan.count < 0 || (plan.kind == NodeKind::parallel && plan.count > children) || std::isnan(weight) ||
            weight < 0 || weight > 1e9F) {
            return Error{"a count or a weight is out of range"};
        }
        if (plan.kind == NodeKind::subtree) {
            return add_subtree(plan.index, weight, depth);
        }
        const std::size_t index = nodes.size();
        nodes.push_back({plan.kind, 0, value_of(plan), weight});
        for (const TreePlan& child : plan.children) {
            if (Result<> added = add(child, child.weight, depth + 1); !added) {
                return added;
            }
        }
        nodes[index].end = static_cast<std::uint32_t>(nodes.size());
        return {};
    }
};

}  // namespace

Result<Tree> Tree::from(std::span<const TreePlan> plans, std::uint32_t root, float steps_per_second,
                        std::uint64_t meaning) {
    Tree tree;
    if (const Result<> added = Compiler{plans, steps_per_second, tree.nodes_}.add_subtree(root, 1, 0); !added) {
        return added.error();
    }
    // Only the shape counts, so a mind carries on when a time or a weight is retuned.
    Random signature = Random{meaning}.fork("tree");
    for (const Node& node : tree.nodes_) {
        signature = signature.fork(static_cast<std::uint64_t>(node.kind)).fork(node.end);
    }
    tree.signature_ = signature.state;
    return tree;
}

}  // namespace enfilade
