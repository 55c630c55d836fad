#include <format>

#include "editor/panels/live_state.hpp"
#include "editor/tools/diagram.hpp"
#include "editor/tools/tools.hpp"
#include "features/minds/trees.hpp"

namespace enfilade::editor {
namespace {

std::string note_in_words(const World& world, const Note& note) {
    std::string words = note.who != 0 ? entity_in_words(world, EntityId{note.who}) : note.object;
    if (note.place) {
        words += std::format("{}at {:.1f}, {:.1f}, {:.1f}", words.empty() ? "" : " ", note.place->x, note.place->y,
                             note.place->z);
    }
    return note.number != 0 || words.empty() ? words + std::format("{}{:g}", words.empty() ? "" : ", ", note.number)
                                             : words;
}

/// The selected tree, or that of the selected mind, drawn. In play it shows what is running, and the blackboard.
class BehaviourTool final : public Tool {
public:
    using Tool::Tool;

    const char* page_title() const override { return "Behaviour"; }
    bool suits_selection() const override { return has_selected("tree") || watched_mind() != nullptr; }

    void page() override {
        const Mind* mind = watched_mind();
        const std::string tree = tree_to_show(mind);
        if (const std::pair now(bench.revision(), tree); std::exchange(drawn_for_, now) != now) {
            diagram_ = diagram_of(bench, tree);
        }
        if (diagram_.knots.empty()) {
            paragraph(
                "Select a tree, or something that has a mind. In play, click anyone to see what they are thinking.");
            return;
        }
        ImGui::BeginChild("tree", {mind != nullptr ? -em(11) : 0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar);
        draw_tree(mind);
        ImGui::EndChild();
        if (mind != nullptr) {
            ImGui::SameLine();
            ImGui::BeginChild("blackboard");
            draw_blackboard(*mind, tree);
            ImGui::EndChild();
        }
    }

private:
    [[nodiscard]] const Mind* watched_mind() const {
        const bool has_minds = bench.registry.find_kind(TreeId::kind) != nullptr;
        return has_minds && shop.rehearsal ? shop.world()->find<Mind>(shop.selected_entity()) : nullptr;
    }

    std::string tree_to_show(const Mind* mind) {
        if (mind != nullptr) {
            return mind->tree ? shop.world()->content()[mind->tree].name() : "";
        }
        const Sheet* sheet = bench.selected_sheet();
        if (!has_selected("tree")) {
            return sheet != nullptr ? text_in(json_at(*sheet->root().given, KeyPath{"mind", "tree"})) : "";
        }
        // A click into a subtree leaves the whole in view.
        const bool is_within = !bench.detail.empty() && std::ranges::count(diagram_.knots, bench.selection.back(),
                                                                           &TreeDiagram::Knot::address) > 0;
        return is_within ? drawn_for_.second : bench.selection.back()[1];
    }

    void draw_tree(const Mind* mind) {
        const Tree* tree = mind != nullptr ? &shop.world()->content()[mind->tree].prepared<ReadyTree>()->tree : nullptr;
        const bool is_live = tree != nullptr && tree->nodes().size() == diagram_.nodes && tree->fits(mind->state);
        const Vec2 origin = ImGui::GetCursorScreenPos();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float height = ImGui::GetFrameHeight();
        std::vector<std::pair<Vec2, float>> boxes;
        bool has_followed = false;
        for (const TreeDiagram::Knot& knot : diagram_.knots) {
            const float width =
                width_of(knot.name) + std::min(width_of(knot.values), em(14)) + em(knot.values.empty() ? 0.9F : 1.4F);
            const Vec2 corner(
                knot.parent ? boxes[*knot.parent].first.x + boxes[*knot.parent].second + em(1.5F) : origin.x,
                origin.y + (knot.row * (height + em(0.25F))));
            boxes.emplace_back(corner, width);
            const bool runs = is_live && tree->is_running(mind->state, knot.number);
            if (knot.parent) {
                const Vec2 from = boxes[*knot.parent].first + Vec2(boxes[*knot.parent].second, height / 2);
                const Vec2 to = corner + Vec2(0, height / 2);
                list.AddBezierCubic(from, from + Vec2(em(0.9F), 0), to - Vec2(em(0.9F), 0), to,
                                    packed(runs ? ink::good : ink::dim, runs ? 1 : 0.6F), runs ? 2.5F : 1.2F);
            }
            draw_knot(knot, corner, {width, height}, runs);
            // It follows the mind from task to task.
            if (runs && !knot.is_branch && !std::exchange(has_followed, true) &&
                std::exchange(followed_, knot.number) != knot.number) {
                ImGui::SetScrollHereX(1);
                ImGui::SetScrollHereY();
            }
        }
    }

    void draw_knot(const TreeDiagram::Knot& knot, Vec2 corner, Vec2 size, bool runs) {
        const std::string name = "node " + std::to_string(&knot - diagram_.knots.data());
        ImGui::SetCursorScreenPos(corner);
        if (ImGui::InvisibleButton(name.c_str(), size)) {
            bench.select(knot.address, knot.path);
        }
        mark(runs ? name + " running" : name);

        const bool is_chosen = bench.is_selected(knot.address) && bench.detail == knot.path;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(corner, corner + size,
                           packed(runs             ? Color{0.13F, 0.36F, 0.2F}
                                  : knot.is_branch ? ink::well
                                                   : ink::raised),
                           knot.is_branch ? size.y / 2 : 3);
        if (is_chosen || runs || ImGui::IsItemHovered()) {
            list.AddRect(corner, corner + size,
                         packed(is_chosen ? ink::accent
                                : runs    ? ink::good
                                          : ink::dim),
                         knot.is_branch ? size.y / 2 : 3);
        }
        const Vec2 text = corner + Vec2(em(0.45F), ImGui::GetStyle().FramePadding.y);
        draw_text(text, knot.name, knot.is_branch && !runs ? ink::inherited : ink::plain);
        draw_text(text + Vec2(width_of(knot.name) + em(0.5F), 0), knot.values, runs ? ink::plain : ink::dim, em(14));
    }

    void draw_blackboard(const Mind& mind, const std::string& tree) const {
        write(entity_in_words(*shop.world(), shop.selected_entity()), ink::plain, Typeface::bold);
        write(tree + (mind.asleep ? ", asleep" : mind.passive ? ", passive" : ""), ink::dim);
        heading("Blackboard");
        for (const auto& [name, note] : mind.notes) {
            write(name, ink::inherited);
            mark("note " + name);
            ImGui::SameLine();
            paragraph(note_in_words(*shop.world(), note), ink::plain);
        }
        if (mind.notes.empty()) {
            write("empty", ink::dim);
        }
    }

    TreeDiagram diagram_;
    std::size_t followed_ = 0;
    std::pair<std::uint64_t, std::string> drawn_for_;
};

}  // namespace

std::unique_ptr<Tool> behaviour_tool(Workshop& shop) {
    return std::make_unique<BehaviourTool>(shop);
}

}  // namespace enfilade::editor
