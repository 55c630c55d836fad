#pragma once

#include <span>

#include "editor/scene/projector.hpp"
#include "editor/ui/widgets.hpp"
#include "enfilade/world/sketch.hpp"

namespace enfilade::editor {

/// The scene's rectangle in one frame: what tools draw on, and what the pointer does there. Tools take the pointer in
/// turn, and the first that wants it has it.
struct Easel {
    Projector projector;
    Vec2 pointer{0};
    /// The pointer is over the scene, and nothing has taken it.
    bool is_free = false;
    /// The left button has gone down in this frame.
    bool is_pressed = false;
    /// What the pointer is over, leaving out some entities: a surface, or else the level's zero plane.
    std::function<std::optional<Vec3>(std::span<const EntityId> ignored)> ground;

    /// Where captions have been drawn, as corner and size.
    mutable std::vector<std::pair<Vec2, Vec2>> captioned;

    /// If the pointer is free and `is_over`, takes it and returns true.
    bool take(bool is_over) {
        const bool takes = is_free && is_over;
        is_free = is_free && !takes;
        return takes;
    }
    [[nodiscard]] Ray ray() const { return projector.ray(pointer); }

    void line(Vec3 from, Vec3 to, Color color, float width = 1.5F) const;
    /// With a head at `share` of its length.
    void arrow(Vec3 from, Vec3 to, Color color, float width, float share) const;
    /// On a dark label, `lift` above the point, or higher if others are in the way. In a crowd it is left out.
    void caption(Vec3 at, std::string_view text, Color color, float lift = 0) const;
    /// All but its faces.
    void draw(const Sketch& sketch) const;
    /// A point that can be clicked, with a hotspot. Returns whether it has taken the pointer.
    bool dot(const std::string& name, Vec3 at, Color color, bool is_selected, int sides = 16);
};

}  // namespace enfilade::editor
