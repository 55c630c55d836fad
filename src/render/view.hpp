#pragma once

#include <array>

#include "render/scene.hpp"

/// Everything is drawn relative to the eye, along the world's axes, so that precision does not depend on where it is.
namespace enfilade {

struct Bounds {
    Vec3 center{0};
    Vec3 half{0};

    [[nodiscard]] Bounds moved(const glm::mat4& matrix) const;
};

/// How one layer of a scene is looked at.
struct View {
    View(const Camera& camera, glm::ivec2 pixels, bool first_person);

    /// From the layer's space.
    glm::mat4 to_eye{1};
    /// Depth is `near` over distance, with no far plane.
    glm::mat4 projection{0};
    /// The camera's right, up and back.
    glm::mat3 axes{1};
    /// Half the picture's width and height, one metre away.
    Vec2 spread{1};
    float near = 0;
    /// The width of a pixel one metre away.
    float pixel = 0;
    bool scoped = false;

    [[nodiscard]] Vec3 point(Vec3 in_layer) const { return to_eye * glm::vec4(in_layer, 1); }
    /// How far ahead of the eye a point is.
    [[nodiscard]] float ahead(Vec3 from_eye) const { return -glm::dot(from_eye, axes[2]); }
    [[nodiscard]] bool sees(const Bounds& bounds) const;

private:
    std::array<Vec3, 4> sides_{};
};

/// Light is taken as the square of a picked colour: close to sRGB, and cheap to undo for each pixel.
[[nodiscard]] inline Vec3 as_light(Color color) {
    return {color.r * color.r, color.g * color.g, color.b * color.b};
}

}  // namespace enfilade
