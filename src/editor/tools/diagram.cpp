#include "editor/tools/diagram.hpp"

#include "features/minds/branches.hpp"

namespace enfilade::editor {
namespace {

void add_knot(Workbench& bench, TreeDiagram& diagram, const Sheet& sheet, const KeyPath& path,
              std::optional<std::size_t> parent) {
    const std::optional<Slot> slot = sheet.find(path);
    const std::vector<Slot> held = slot ? sheet.children(*slot) : std::vector<Slot>();
    const std::size_t self = diagram.knots.size();
    const int depth = parent ? diagram.knots[*parent].depth + 1 : 0;
    diagram.knots.push_back(
        {held.empty() ? "?" : held[0].key(), "", sheet.address(), path, diagram.nodes, depth, 0, parent});
    const int first_row = diagram.rows;
    // A tree that holds itself would go on for ever.
    if (!held.empty() && depth < Tree::deepest && self < Tree::most_nodes) {
        Json values = held[0].value().is_object() ? held[0].value() : Json::object();
        const std::optional<BranchView> branch = as_branch({{std::make_shared<const Value>(*held[0].type)}});
        const std::size_t children = branch ? entry_of(values, "do").size() : 0;
        values.erase("do");
        diagram.knots[self].values = in_brief(values.size() == 1 && !branch ? values.front() : values);
        diagram.knots[self].is_branch = branch || held[0].is<Subtree>();
        if (!held[0].is<Subtree>()) {
            // Several children of a decorator are a sequence.
            diagram.nodes += branch && branch->kind >= NodeKind::invert && children > 1 ? 2 : 1;
        } else if (const Sheet* inner = bench.sheet({"tree", text_in(entry_of(values, "name"))})) {
            add_knot(bench, diagram, *inner, {"root"}, self);
        }
        for (std::size_t i = 0; i < children; ++i) {
            add_knot(bench, diagram, sheet, held[0].path / "do" / std::to_string(i), self);
        }
    }
    diagram.rows = std::max(diagram.rows, first_row + 1);
    diagram.knots[self].row = static_cast<float>(first_row);
}

}  // namespace

TreeDiagram diagram_of(Workbench& bench, const std::string& tree) {
    TreeDiagram diagram;
    if (const Sheet* sheet = bench.sheet({"tree", tree})) {
        add_knot(bench, diagram, *sheet, {"root"}, std::nullopt);
    }
    return diagram;
}

}  // namespace enfilade::editor
