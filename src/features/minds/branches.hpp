#pragma once

#include "enfilade/features/minds/minds.hpp"

/// The nodes of a tree that are no tasks, as content writes them.
namespace enfilade {

using TreeNode = AnyOf<"node">;

struct TreeRoot {
    TreeNode root;

    static void describe(Fields<TreeRoot>& fields);
};

struct Subtree {
    TreeId tree;

    static void describe(Fields<Subtree>& fields);
};

/// A composite or a decorator.
struct BranchView {
    NodeKind kind = NodeKind::sequence;
    std::span<const TreeNode> children;
    std::span<const float> weights;
    int count = 0;
    float seconds = 0;
};
/// Nothing for a task or a subtree.
[[nodiscard]] std::optional<BranchView> as_branch(const TreeNode& node);

void add_branches(Registry& registry);

}  // namespace enfilade
