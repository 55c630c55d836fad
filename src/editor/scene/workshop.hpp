#pragma once

#include "editor/model/workbench.hpp"
#include "editor/scene/exhibit.hpp"
#include "editor/scene/fly_camera.hpp"
#include "editor/scene/handles.hpp"
#include "editor/scene/rehearsal.hpp"
#include "editor/scene/surveyor.hpp"

namespace enfilade::editor {

/// Something chosen to be put into the level by a click.
struct Brush {
    std::string label;
    /// Of the object, but for a number after it.
    std::string name;
    Json table;
    /// How far its origin is above what it stands on.
    float lift = 0;
    /// A glTF file, for which a model is defined too.
    std::string file;
    /// If the level has no navigation, it is given a region of this size.
    std::optional<Vec3> walkable;
    /// A kind of definition that must be chosen for it, and the path in its table at which that is named.
    std::string needs;
    KeyPath needs_at;
};

/// What panels and tools share beyond the workbench: the scene, and what it shows. That is a rehearsal if there is one,
/// or else an exhibit, or else the open level as it starts.
struct Workshop {
    Workbench& bench;
    Handles handles;
    Surveyor surveyor;
    FlyCamera level_eye;
    FlyCamera exhibit_eye;
    std::optional<Rehearsal> rehearsal;
    std::optional<Exhibit> exhibit;
    std::optional<Brush> brush;
    /// Rises whenever what the scene shows has changed.
    std::uint64_t changes = 0;
    /// Set in each frame by whatever moves by itself. Without it, frames come only with input.
    bool is_lively = false;
    /// What the pointer would do in the scene, in this frame.
    std::string hint;

    /// The one that is shown, or null.
    [[nodiscard]] const World* world() const {
        return rehearsal ? &rehearsal->world() : exhibit ? nullptr : bench.still();
    }
    /// Whether the level itself is shown.
    [[nodiscard]] bool is_arranging() const { return !rehearsal && !exhibit && !bench.level.empty(); }
    [[nodiscard]] FlyCamera& eye() { return exhibit && !rehearsal ? exhibit_eye : level_eye; }
    /// Of the world that is shown; `none` if it has no such object.
    [[nodiscard]] EntityId entity_of(const KeyPath& address) const {
        return world() != nullptr && address.size() == 4 ? world()->placed(address[3]) : EntityId::none;
    }
    [[nodiscard]] EntityId selected_entity() const {
        if (rehearsal && world()->exists(rehearsal->watched)) {
            return rehearsal->watched;
        }
        return bench.selection.empty() ? EntityId::none : entity_of(bench.selection.back());
    }
};

/// An object's place as its sheet has it, whatever state the content is in.
[[nodiscard]] inline Transform place_in(const Sheet& sheet) {
    return {sheet.read<Vec3>({"position"}, Vec3(0)), sheet.read<Quat>({"rotation"}, unrotated),
            sheet.read<Vec3>({"scale"}, Vec3(1))};
}

/// Something that a generic inspector cannot replace. It does its part in any of three places.
class Tool {
public:
    explicit Tool(Workshop& workshop) : shop(workshop), bench(workshop.bench) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// Once a frame, before anything is drawn.
    virtual void advance(float /*seconds*/) {}

    /// In the inspector, at the head of a slot that holds others. Returns whether it has taken their place.
    virtual bool inspect(const Sheet& /*sheet*/, const Slot& /*slot*/) { return false; }

    // In the scene: every tool draws, then each in turn is offered the pointer, then each may float a panel over it.
    virtual void draw(const Easel& /*easel*/) {}
    virtual void work(Easel& /*easel*/) {}
    virtual void float_panel(const Easel& /*easel*/) {}

    /// Its page below the scene, if it has one.
    [[nodiscard]] virtual const char* page_title() const { return nullptr; }
    /// Whether that should come forward, now that the selection has changed.
    [[nodiscard]] virtual bool suits_selection() const { return false; }
    /// Whether it should come forward whatever is selected.
    virtual bool wants_attention() { return false; }
    virtual void page() {}

protected:
    [[nodiscard]] bool has_selected(std::string_view kind) const {
        return !bench.selection.empty() && bench.selection.back().size() == 2 && bench.selection.back()[0] == kind;
    }

    Workshop& shop;
    Workbench& bench;
};

using Toolbox = std::vector<std::unique_ptr<Tool>>;

}  // namespace enfilade::editor
