#include "features/minds/trees.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/core/ticks.hpp"
#include "enfilade/world/objects.hpp"
#include "features/minds/branches.hpp"

namespace enfilade {
namespace {

TreeId id_of(const Preparation& preparation) {
    return *preparation.content().find<TreeId>(preparation.definition().name());
}

void each_subtree(const Definition& tree, const std::function<void(TreeId, const std::string& path)>& visit) {
    each_value(type_of<TreeRoot>(), &tree.get<TreeRoot>(),
               [&](const Type& type, const Field& /*field*/, const void* value, const std::string& path) {
                   if (&type == &type_of<Subtree>()) {
                       visit(detail::as<Subtree>(value).tree, join_path(path, "name"));
                   }
               });
}

/// Every tree that `first` leads to, with the one that first led to it.
std::map<TreeId, TreeId> reach_of(const Content& content, TreeId first) {
    std::map<TreeId, TreeId> holders{{first, {}}};
    std::vector<TreeId> found{first};
    for (std::size_t i = 0; i < found.size(); ++i) {
        each_subtree(content[found[i]], [&](TreeId next, const std::string& /*path*/) {
            if (holders.emplace(next, found[i]).second) {
                found.push_back(next);
            }
        });
    }
    return holders;
}

enum class Reach { bounded, circular, too_far };

/// It looks no further than a tree may reach, so that it costs little however many trees there are.
Reach survey_subtrees(const Content& content, TreeId self) {
    std::set<TreeId> seen;
    std::vector<TreeId> layer{self};
    std::size_t mentions = 0;
    for (int depth = 0; !layer.empty() && depth <= Tree::deepest && mentions <= Tree::most_nodes; ++depth) {
        for (const TreeId tree : std::exchange(layer, {})) {
            each_subtree(content[tree], [&](TreeId next, const std::string& /*path*/) {
                if (++mentions <= Tree::most_nodes && seen.insert(next).second) {
                    layer.push_back(next);
                }
            });
        }
    }
    if (!layer.empty() || mentions > Tree::most_nodes) {
        return Reach::too_far;
    }
    return seen.contains(self) ? Reach::circular : Reach::bounded;
}

void refuse_cycles(Preparation& preparation) {
    const Content& content = preparation.content();
    const TreeId self = id_of(preparation);
    const Reach reach = survey_subtrees(content, self);
    if (reach == Reach::too_far) {
        preparation.refuse("root", "with its subtrees, a tree may have " + std::to_string(Tree::most_nodes) +
                                       " nodes and be " + std::to_string(Tree::deepest) + " deep");
    }
    if (reach != Reach::circular) {
        return;
    }
    each_subtree(preparation.definition(), [&](TreeId inner, const std::string& path) {
        const std::map<TreeId, TreeId> holders = reach_of(content, inner);
        if (!holders.contains(self)) {
            return;
        }
        std::string chain;
        for (TreeId link = self; link; link = holders.at(link)) {
            chain.insert(0, " > " + content[link].name());
        }
        preparation.refuse(path, "the tree holds itself: " + content[self].name() + chain);
    });
}

/// A tree may run in any level, so any may have the object.
void refuse_unknown_objects(Preparation& preparation) {
    const auto levels = preparation.content().all(LevelId::kind);
    const auto check = [&](const Type& type, const Field& field, const void* value, const std::string& path) {
        if (type.form != Form::text || field.named != "object") {
            return;
        }
        const auto& name = detail::as<std::string>(value);
        if (name.empty() ||
            std::ranges::any_of(levels, [&](const Definition& level) { return find_object(level, name) != nullptr; })) {
            return;
        }
        std::vector<std::string_view> known;
        for (const Definition& level : levels) {
            for (const Definition& object : level.nested("objects")) {
                known.push_back(object.name());
            }
        }
        preparation.refuse(path, "no level has an object " + in_quotes(name) + suggest(name, known));
    };
    each_value(type_of<TreeRoot>(), &preparation.definition().get<TreeRoot>(), check);
}

struct Planner {
    std::vector<ReadyTree::Leaf> leaves;
    /// The trees that are met, in that order, which does not change when others are added to the game.
    std::vector<TreeId> trees;

    TreePlan plan_of(const TreeNode& node) {
        if (const auto* subtree = node.find<Subtree>()) {
            const auto index = static_cast<std::uint32_t>(std::ranges::find(trees, subtree->tree) - trees.begin());
            if (index == trees.size()) {
                trees.push_back(subtree->tree);
            }
            return {.kind = NodeKind::subtree, .index = index};
        }
        const std::optional<BranchView> branch = as_branch(node);
        if (!branch) {
            leaves.push_back({node.value.get()});
            return {.kind = NodeKind::task, .index = static_cast<std::uint32_t>(leaves.size() - 1)};
        }
        TreePlan plan{.kind = branch->kind, .count = branch->count, .seconds = branch->seconds};
        for (std::size_t i = 0; i < branch->children.size(); ++i) {
            plan.children.push_back(plan_of(branch->children[i]));
            plan.children.back().weight = branch->weights.empty() ? 1 : branch->weights[i];
        }
        if (plan.kind >= NodeKind::invert && plan.children.size() > 1) {
            TreePlan sequence{.children = std::move(plan.children)};
            plan.children = {std::move(sequence)};
        }
        return plan;
    }
};

void compile(Preparation& preparation) {
    Planner planner{.trees = {id_of(preparation)}};
    std::vector<TreePlan> plans;
    while (plans.size() < planner.trees.size()) {
        plans.push_back(planner.plan_of(preparation.content()[planner.trees[plans.size()]].get<TreeRoot>().root));
    }
    Random meaning;
    for (const ReadyTree::Leaf& leaf : planner.leaves) {
        meaning = meaning.fork(leaf.task->type().name);
    }
    if (Result<Tree> tree = Tree::from(plans, 0, ticks_per_second, meaning.state)) {
        preparation.keep(ReadyTree{std::move(*tree), std::move(planner.leaves)});
    } else {
        preparation.refuse("root", tree.error().message);
    }
}

}  // namespace

void detail::bind_task(Preparation& preparation, const Type& type, const TaskCalls& calls) {
    for (const ReadyTree::Leaf& leaf : preparation.definition().prepared<ReadyTree>()->leaves) {
        if (&leaf.task->type() == &type) {
            leaf.calls = calls;
        }
    }
}

void add_trees(Registry& registry) {
    registry.kind(TreeId::kind, "A behaviour tree, which any number of minds may share.");
    registry.part<TreeRoot>(TreeId::kind).inlined();
    add_branches(registry);
    registry.prepare(TreeId::kind, refuse_cycles);
    registry.prepare(TreeId::kind, refuse_unknown_objects);
    registry.prepare(TreeId::kind, compile);
}

}  // namespace enfilade
