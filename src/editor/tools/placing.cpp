#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

/// Puts what the palette has chosen where the designer clicks.
class PlacingTool final : public Tool {
public:
    using Tool::Tool;

    void work(Easel& easel) override {
        ask_for_what_it_needs();
        if (!shop.brush || !shop.is_arranging() || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
            shop.brush.reset();
            return;
        }
        shop.hint = "Click to place " + shop.brush->label + ".  Shift+click places more.  Esc places none.";
        const std::optional<Vec3> ground = easel.take(true) ? easel.ground({}) : std::nullopt;
        if (!ground) {
            return;
        }
        const Vec3 at = shop.handles.on_grid(*ground);
        Sketch ghost;
        ghost.circle(at, {0, 1, 0}, em(1.2F) * easel.projector.scale_at(at), ink::accent);
        ghost.line(at, at + Vec3(0, em(2) * easel.projector.scale_at(at), 0), ink::accent);
        if (const Json& size = json_at(shop.brush->table, KeyPath{"block", "size"}); size.size() == 3) {
            ghost.box({at + Vec3(0, shop.brush->lift, 0)},
                      {size[0].get<float>(), size[1].get<float>(), size[2].get<float>()}, ink::accent);
        }
        easel.draw(ghost);
        if (easel.is_pressed) {
            waiting_ = {*shop.brush, at};
            shop.brush->needs.empty() ? place(*shop.brush, at) : void(asks_ = true);
            shop.brush = ImGui::GetIO().KeyShift ? shop.brush : std::nullopt;
        }
    }

private:
    /// So that what is placed is sound from the start. With no answer, nothing is placed.
    void ask_for_what_it_needs() {
        auto& [brush, at] = waiting_;
        const auto options = [&] { return options_from(bench.catalogue().list({waiting_.first.needs})); };
        // Once the button is up, since a list cannot take the keyboard from a widget that is held.
        const bool opens = !ImGui::IsAnyItemActive() && std::exchange(asks_, false);
        if (const auto picked = pick_list("needed", opens, options)) {
            brush.table[brush.needs_at[0]][brush.needs_at[1]] = *picked;
            place(brush, at);
        }
        if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) && !brush.needs.empty()) {
            shop.hint = "Choose its " + brush.needs + ".";
        } else if (!asks_) {
            brush.needs.clear();
        }
    }
    /// The model that already has the file, or a new one.
    Result<std::string> model_for(Project::Edit& edit, const Brush& brush) const {
        for (const std::string& model : bench.catalogue().list({"model"})) {
            if (bench.catalogue().own({"model", model, "file"}) == brush.file) {
                return model;
            }
        }
        const std::string name = free_name(bench.catalogue(), {"model"}, brush.name);
        const Result<> made = edit.set({"model", name}, {{"file", brush.file}});
        return made ? Result<std::string>(name) : made.error();
    }

    void place(const Brush& brush, Vec3 at) {
        const KeyPath address =
            bench.object(free_name(bench.catalogue(), {"level", bench.level, "objects"}, brush.name));
        const Sheet* level = bench.level_sheet();
        Json table = brush.table.contains("prefab") ? brush.table : Json::object();
        table["position"] = tidy_json(at + Vec3(0, brush.lift, 0));
        table.update(brush.table);
        const Result<> placed = bench.change("Place " + address.back(), [&](Project::Edit& edit) -> Result<> {
            if (!brush.file.empty()) {
                const Result<std::string> model = model_for(edit, brush);
                if (!model) {
                    return model.error();
                }
                table["model"] = *model;
            }
            const std::optional<Slot> navigation = level != nullptr ? level->find({"navigation"}) : std::nullopt;
            Result<> made = edit.set(address, table);
            if (!made || !brush.walkable || !navigation || !navigation->given->is_null()) {
                return made;
            }
            const Json region{{"centre", tidy_json(at + Vec3(0, brush.walkable->y / 4, 0))},
                              {"size", tidy_json(*brush.walkable)}};
            // Wide enough for most walkers, and still narrow enough for a door.
            const Json size{{"radius", 0.45}};
            return set_value(edit, *level, {"navigation"},
                             {{"regions", Json::array({region})}, {"sizes", Json::array({size})}});
        });
        if (placed) {
            bench.select(address);
        }
    }

    std::pair<Brush, Vec3> waiting_;
    bool asks_ = false;
};

}  // namespace

std::unique_ptr<Tool> placing_tool(Workshop& shop) {
    return std::make_unique<PlacingTool>(shop);
}

}  // namespace enfilade::editor
