#include "editor/model/commands.hpp"
#include "editor/tools/tools.hpp"
#include "enfilade/rules/targeting/targeting.hpp"

namespace enfilade::editor {
namespace {

/// The places at which scanners aim, on the selected object or prefab.
class SubtargetsTool final : public Tool {
public:
    using Tool::Tool;

    bool inspect(const Sheet& sheet, const Slot& slot) override {
        if (slot.is<Targetable>() && button("+ Subtarget", {.tip = "A place to aim at. Drag it in the scene."})) {
            ask_to_add(bench, sheet.address(), slot.path / "subtargets", "spot", {{"offset", {0, 1, 0}}}, true);
        }
        return false;
    }

    void work(Easel& easel) override {
        const Sheet* sheet = bench.selected_sheet();
        const bool is_shown = shop.exhibit ? has_selected("prefab") : bench.selected_objects().size() == 1;
        if (sheet == nullptr || !is_shown || shop.rehearsal || !sheet->root().given->contains("targetable")) {
            return;
        }
        const Transform place = shop.exhibit ? Transform{} : place_in(*sheet);
        const auto targetable = sheet->read<Targetable>({"targetable"});
        if (targetable.origin) {
            work_point(easel, *sheet, {"targetable", "origin"}, {}, place, *targetable.origin);
        }
        for (const auto& [name, subtarget] : targetable.subtargets) {
            Transform frame = place;
            frame.position = middle_of(subtarget.limb).value_or(place.position);
            work_point(easel, *sheet, {"targetable", "subtargets", name}, {"offset"}, frame, subtarget.offset);
        }
    }

private:
    [[nodiscard]] std::optional<Vec3> middle_of(const std::string& limb) const {
        if (limb.empty() || shop.exhibit) {
            return limb.empty() ? std::nullopt : shop.exhibit->middle_of(limb);
        }
        const EntityId entity = shop.selected_entity();
        return entity != EntityId::none ? position_of(*shop.world(), entity, limb) : std::nullopt;
    }

    /// `offset` is in `frame`, and is written at `path / field`.
    void work_point(Easel& easel, const Sheet& sheet, const KeyPath& path, const KeyPath& field, const Transform& frame,
                    Vec3 offset) {
        constexpr Color color{1, 0.45F, 0.8F};
        const bool is_chosen = begins_with(bench.detail, path);
        Vec3 at = frame.apply(offset);
        // A body is too small for the level's grid.
        const float grid = std::exchange(shop.handles.grid, 0.01F);
        const std::optional<Handles::Drag> drag = is_chosen ? shop.handles.work(easel, {at}, {}, true) : std::nullopt;
        shop.handles.grid = grid;
        at += drag ? drag->shift : Vec3(0);
        if (drag && drag->has_ended && !drag->is_idle()) {
            bench.set(sheet, path / field,
                      tidy_json(glm::conjugate(frame.rotation) * (at - frame.position) / frame.scale));
        }
        if (easel.dot("subtarget " + path.back(), at, color, is_chosen) && easel.is_pressed) {
            bench.detail = path;
        }
        easel.caption(at, path.back(), is_chosen ? ink::accent : color, em(1.2F));
    }
};

}  // namespace

std::unique_ptr<Tool> subtargets_tool(Workshop& shop) {
    return std::make_unique<SubtargetsTool>(shop);
}

}  // namespace enfilade::editor
