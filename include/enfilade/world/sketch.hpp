#pragma once

#include <array>

#include "enfilade/core/transform.hpp"

namespace enfilade {

/// Plain shapes in the level's frame, which the editor draws over the scene. See `Registry::overlay`.
struct Sketch {
    /// Seen through everything.
    struct Line {
        Vec3 from{0};
        Vec3 to{0};
        Color color;
    };

    /// Hidden by what stands before it. It is seen from both sides, and may be see-through.
    struct Face {
        std::array<Vec3, 3> corners{};
        Color color;
    };

    /// Words that face the designer.
    struct Caption {
        Vec3 at{0};
        std::string text;
        Color color;
    };

    /// Where the designer looks from, for an overlay that is too costly to draw everywhere.
    Vec3 eye{0};
    /// What the designer has selected, if anything.
    EntityId selected = EntityId::none;

    std::vector<Line> lines;
    std::vector<Face> faces;
    std::vector<Caption> captions;

    /// Each of these adds lines.
    void line(Vec3 from, Vec3 to, Color color) { lines.push_back({from, to, color}); }
    void arrow(Vec3 from, Vec3 to, Color color);
    /// `axis` is of unit length, here and below.
    void circle(Vec3 centre, Vec3 axis, float radius, Color color);
    void sphere(Vec3 centre, float radius, Color color);
    /// The ends are the centres of its two balls.
    void capsule(Vec3 from, Vec3 to, float radius, Color color);
    /// All that is within `length` of the tip, and within `half_angle` of the axis.
    void cone(Vec3 tip, Vec3 axis, float half_angle, float length, Color color);
    /// The edges of a box about the origin of `place`.
    void box(const Transform& place, Vec3 size, Color color);
};

}  // namespace enfilade
