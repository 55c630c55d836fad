#include "editor/model/commands.hpp"
#include "editor/tools/tools.hpp"
#include "features/limbs/sketch_form.hpp"

namespace enfilade::editor {
namespace {

/// A body's limbs as a tree, and their shapes on the model.
class LimbsTool final : public Tool {
public:
    using Tool::Tool;

    bool inspect(const Sheet& sheet, const Slot& slot) override {
        const bool is_top = slot.path == bench.detail && (slot.path.empty() || slot.is<Limb>());
        if (sheet.type().name != AnatomyId::kind || !is_top) {
            return false;
        }
        const Json& limbs = entry_of(*sheet.root().given, "limbs");
        names_.clear();
        for (const auto& [name, limb] : limbs.items()) {
            names_.push_back(name);
        }
        heading("Limbs: drag one onto its parent");
        ImGui::BeginChild("limbs", {0, std::min(static_cast<float>(names_.size()) + 1, 16.0F) * row_pitch()});
        draw_limb(sheet, limbs, "", 0);
        ImGui::EndChild();
        if (button(chosen().empty() ? "+ Limb" : "+ Limb below " + chosen(), {.name = "new limb"})) {
            ask_to_add(bench, sheet.address(), {"limbs"}, "limb",
                       chosen().empty() ? Json::object() : Json{{"parent", chosen()}}, true);
        }
        ImGui::Separator();
        return false;
    }

    void work(Easel& easel) override {
        if (!shop.exhibit || shop.rehearsal || !has_selected("anatomy")) {
            return;
        }
        const BodyPlan& body = shop.exhibit->body();
        Sketch sketch;
        for (const HitShape& shape : body.shapes) {
            sketch_form(sketch, shape.form, {1, 1, 1, 0.6F});
        }
        for (const auto& [name, limb] : body.limbs) {
            const float opacity = chosen().empty() ? 0.7F : name == chosen() ? 1 : 0.35F;
            Color color = name == chosen() ? ink::accent : limb.vital ? ink::bad : ink::good;
            color.a = opacity;
            for (const HitShape& shape : limb.shapes) {
                sketch_form(sketch, shape.form, color);
            }
            for (const auto& [piece, armour] : limb.armour) {
                sketch_form(sketch, armour.shape.form, {0.5F, 0.74F, 1, opacity});
            }
        }
        for (const Sketch::Line& line : sketch.lines) {
            easel.line(line.from, line.to, {0, 0, 0, 0.6F * line.color.a}, 3.5F);
        }
        easel.draw(sketch);
        for (const auto& [name, limb] : body.limbs) {
            const std::optional<Vec3> middle = shop.exhibit->middle_of(name);
            const bool is_over = middle && easel.dot("limb dot " + name, *middle, {1, 1, 1, 0.8F}, name == chosen());
            if (middle && (is_over || name == chosen())) {
                easel.caption(*middle, name, ink::plain, em(1.3F));
            }
            if (is_over && easel.is_pressed) {
                bench.detail = {"limbs", name};
            }
        }
    }

private:
    [[nodiscard]] std::string chosen() const {
        return bench.detail.size() > 1 && bench.detail[0] == "limbs" ? bench.detail[1] : "";
    }

    /// The empty name is the body itself, from which hangs whatever has no other parent.
    void draw_limb(const Sheet& sheet, const Json& limbs, const std::string& name, int depth) {
        const Json& limb = entry_of(limbs, name);
        const std::string times = limb.contains("multiplier") ? "× " + in_brief(limb["multiplier"]) : "";
        ImGui::SetCursorPosX(em(0.8F) * static_cast<float>(depth));
        if (row("limb " + name, name.empty() ? "the body" : name, name == chosen(),
                (entry_of(limb, "vital") == true ? "vital  " : "") + times)) {
            bench.detail = name.empty() ? KeyPath() : KeyPath{"limbs", name};
        }
        const auto place = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
        if (const auto from = drag_to_order("limbs", place, name); from && *from < names_.size()) {
            hang(sheet, limbs, names_[*from], name);
        }
        for (const std::string& child : names_) {
            const std::string parent = text_in(entry_of(entry_of(limbs, child), "parent"));
            if (!child.empty() && (parent == name || (name.empty() && !limbs.contains(parent)))) {
                draw_limb(sheet, limbs, child, depth + 1);
            }
        }
    }

    void hang(const Sheet& sheet, const Json& limbs, const std::string& limb, const std::string& parent) {
        std::string above = parent;
        for (std::size_t i = 0; i < names_.size() && !above.empty() && above != limb; ++i) {
            above = text_in(entry_of(entry_of(limbs, above), "parent"));
        }
        above == limb ? bench.tell("A limb cannot hang from what hangs from it.", true)
                      : bench.set(sheet, {"limbs", limb, "parent"}, parent);
    }

    std::vector<std::string> names_;
};

}  // namespace

std::unique_ptr<Tool> limbs_tool(Workshop& shop) {
    return std::make_unique<LimbsTool>(shop);
}

}  // namespace enfilade::editor
