#include "render/prospect.hpp"

#include "render/frame.hpp"

namespace enfilade {
namespace {

// A body that is fewer pixels across than these is rough, boxes, or tiny.
constexpr float rough_pixels = 64;
constexpr float box_pixels = 30;
constexpr float tiny_pixels = 13;

/// As far as a shadow falls from a roof several bodies high.
Vec3 shadow_reach(Vec3 to_light) {
    return -to_light * (6 / std::max(to_light.y, 0.15F));
}

}  // namespace

Prospect::Prospect(const Scene& scene, glm::ivec2 pixels)
    : view_(scene.camera, glm::max(pixels, 1), false), shadow_(shadow_reach(toward_daylight(scene.environment))) {}

std::optional<Prospect::Treatment> Prospect::treat(Vec3 position, float size) const {
    const Vec3 at = view_.point(position);
    const float pixels = size / (std::max(glm::length(at), view_.near) * view_.pixel);
    const bool tiny = pixels < tiny_pixels;
    // Raised arms, and what they hold, reach beyond the body at rest.
    const Vec3 reach(2 * size);
    if (!view_.sees({at, reach})) {
        const Vec3 half_way = shadow_ * (size / 2);
        if (tiny || !view_.sees({at + half_way, reach + glm::abs(half_way)})) {
            return std::nullopt;
        }
    }
    return Treatment{pixels < box_pixels ? Detail::boxes : pixels < rough_pixels ? Detail::rough : Detail::full, tiny};
}

float Prospect::remoteness(Vec3 position, float radius) const {
    const Vec3 at = view_.point(position);
    const float distance = glm::length(at);
    if (!std::isfinite(distance)) {
        return std::numeric_limits<float>::max();
    }
    // Through a scope, what is in sight is that much nearer.
    return view_.sees({at, Vec3(radius)}) ? distance * std::min(view_.spread.y, 1.0F) : distance * 8;
}

}  // namespace enfilade
