#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

/// Several turn and scale together, about the last that was selected.
Transform dragged(Transform place, const Transform& pivot, const Handles::Drag& drag) {
    const Vec3 off =
        pivot.rotation * (drag.stretch * (glm::conjugate(pivot.rotation) * (place.position - pivot.position)));
    place.position = pivot.position + drag.turn * off + drag.shift;
    place.rotation = glm::normalize(drag.turn * place.rotation);
    place.scale *= drag.stretch;
    return place;
}

Result<> write_place(Project::Edit& edit, const Sheet& sheet, const Transform& place) {
    const Json before = tidy_json(place_in(sheet));
    const Json after = tidy_json(place);
    Result<> done;
    for (const auto& [key, value] : after.items()) {
        const bool is_even = key == "scale" && value[0] == value[1] && value[1] == value[2];
        if (done && !same_meaning(before[key], value)) {
            done = set_value(edit, sheet, {key},
                             is_even ? value[0]
                                     : with_changed_axes(key == "rotation" ? Json() : *sheet.find({key})->given,
                                                         before[key], value));
        }
    }
    return done;
}

/// Moves, turns and scales the selected objects by handles.
class ArrangingTool final : public Tool {
public:
    using Tool::Tool;

    void work(Easel& easel) override {
        std::vector<const Sheet*> sheets;
        std::vector<EntityId> entities;
        for (const KeyPath& address : bench.selected_objects()) {
            sheets.push_back(bench.sheet(address));
            entities.push_back(shop.entity_of(address));
        }
        if (!shop.is_arranging() || sheets.empty() || !bench.detail.empty() ||
            std::ranges::count(sheets, nullptr) > 0) {
            return;
        }
        const Transform pivot = place_in(*sheets.back());
        World* still = bench.still();
        float lift = 0;
        if (const auto own = still != nullptr && still->exists(entities.back())
                                 ? shop.surveyor.own_extent(*still, entities.back())
                                 : std::nullopt) {
            lift = std::max(pivot.position.y - placed_extent(*own, pivot).min.y, 0.0F);
        }
        const std::optional<Handles::Drag> drag = shop.handles.work(easel, pivot, {entities, lift < 0.05F ? 0 : lift});
        if (!drag) {
            return;
        }
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            if (still != nullptr && still->exists(entities[i])) {
                still->get<Transform>(entities[i]) = dragged(place_in(*sheets[i]), pivot, *drag);
                ++shop.changes;
            }
        }
        if (drag->has_ended && !drag->is_idle()) {
            finish(sheets, pivot, *drag);
        }
    }

private:
    void finish(const std::vector<const Sheet*>& sheets, const Transform& pivot, const Handles::Drag& drag) {
        constexpr std::array verbs{"Move ", "Rotate ", "Scale "};
        const std::string what =
            sheets.size() == 1 ? sheets[0]->address().back() : std::to_string(sheets.size()) + " objects";
        std::ignore =
            bench.change(verbs.at(static_cast<std::size_t>(shop.handles.mode)) + what, [&](Project::Edit& edit) {
                Result<> done;
                for (const Sheet* sheet : sheets) {
                    done = done ? write_place(edit, *sheet, dragged(place_in(*sheet), pivot, drag)) : done;
                }
                return done;
            });
    }
};

}  // namespace

std::unique_ptr<Tool> arranging_tool(Workshop& shop) {
    return std::make_unique<ArrangingTool>(shop);
}

}  // namespace enfilade::editor
