#pragma once

#include <algorithm>

#include "render/scene.hpp"

namespace enfilade {

/// How angles from the line of sight fall on a picture.
struct Lens {
    Lens(const Camera& camera, glm::ivec2 pixels)
        : center(Vec2(pixels) / 2.0F),
          focal_length(center.y / std::tan(camera.field_of_view / 2)),
          unit(std::min(center.x, center.y) / 360) {}

    /// In pixels from the centre.
    [[nodiscard]] float offset(float angle) const { return focal_length * std::tan(angle); }
    /// Of a fine line.
    [[nodiscard]] float hair() const { return std::max(1.0F, 1.1F * unit); }

    Vec2 center;
    float focal_length;
    /// A pixel of a picture whose shorter side is 720.
    float unit;
};

[[nodiscard]] inline Color faded(Color color, float opacity) {
    color.a *= opacity;
    return color;
}

}  // namespace enfilade
