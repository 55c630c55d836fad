#pragma once

#include "editor/scene/easel.hpp"

namespace enfilade::editor {

/// The arrows, rings and knobs by which something is moved, turned and scaled. Escape gives a drag up.
class Handles {
public:
    enum class Mode { move, rotate, scale };

    /// What a drag has done since it began.
    struct Drag {
        Vec3 shift{0};
        /// About the level's axes, and along the thing's own.
        Quat turn = unrotated;
        Vec3 stretch{1};
        /// The designer has let go. A drag that was given up ends with no change.
        bool has_ended = false;

        [[nodiscard]] bool is_idle() const { return shift == Vec3(0) && turn == unrotated && stretch == Vec3(1); }
    };

    /// For a drag by the middle, which slides over what is under the pointer.
    struct Sliding {
        std::span<const EntityId> ignored;
        /// How far above that it keeps.
        float lift = 0;
    };

    Mode mode = Mode::move;
    /// Holding Ctrl does the opposite.
    bool snaps = true;
    float grid = 0.25F;
    float angle_step = 15 * degree;
    float scale_step = 0.1F;

    /// `place` is where the thing was before any drag. With `only_moves`, the mode is ignored.
    std::optional<Drag> work(Easel& easel, const Transform& place, const Sliding& sliding, bool only_moves = false);
    /// As if its middle had been pressed: for a point that is picked and dragged in one go.
    void seize(const Easel& easel);
    /// Call it once a frame, last. A drag whose handles are no longer worked ends; it then returns true.
    bool end_frame();
    [[nodiscard]] bool is_dragging() const { return held_.has_value(); }

    /// On the grid along X and Z, if snapping is on.
    [[nodiscard]] Vec3 on_grid(Vec3 point) const;

private:
    enum class Part { axis, plane, ring, knob, middle };
    struct Grasped {
        Part part = Part::middle;
        int axis = 0;

        friend bool operator==(const Grasped&, const Grasped&) = default;
    };

    [[nodiscard]] float snapped(float value, float step) const;
    void offer(Easel& easel, Grasped handle, bool is_over, Vec2 hotspot);
    [[nodiscard]] Color color_of(Grasped handle) const;
    void draw_arrows(Easel& easel, const Transform& place, bool scales);
    void draw_planes(Easel& easel, Vec3 centre);
    void draw_rings(Easel& easel, Vec3 centre);
    [[nodiscard]] std::optional<Vec3> reach(const Easel& easel, const Transform& place, Vec2 pointer) const;
    [[nodiscard]] std::optional<Drag> drag_of(const Easel& easel, const Transform& place, const Sliding& sliding,
                                              Mode now) const;

    std::optional<Grasped> held_;
    std::optional<Grasped> pointed_at_;
    Vec2 pressed_at_{0};
    bool has_left_ = false;
    bool was_worked_ = false;
    Drag drag_;
};

}  // namespace enfilade::editor
