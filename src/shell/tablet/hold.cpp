#include "shell/tablet/hold.hpp"

namespace enfilade {

TabletHold::TabletHold(float screen_width, float raised, float first_person_field_of_view, glm::ivec2 window) {
    constexpr float aspect = 1.6F;
    const Vec2 size(window);
    // A small window has no pixels to spare for the bezel and the hands.
    const float share = glm::mix(0.86F, 0.72F, glm::smoothstep(400.0F, 720.0F, size.y));
    const float height = std::min(share * size.y, 0.86F * size.x / aspect);
    pixels = glm::max(glm::ivec2(Vec2(aspect, 1) * height), 1);
    corner = (window - pixels) / 2;

    const float metres_a_pixel = screen_width / static_cast<float>(pixels.x);
    const float distance = metres_a_pixel * size.y / 2 / std::tan(first_person_field_of_view / 2);
    const Vec2 offset = (Vec2(corner) + (Vec2(pixels) - size) / 2.0F) * Vec2(1, -1) * metres_a_pixel;
    const float down = 1 - glm::smoothstep(0.0F, 1.0F, raised);
    const float drop = metres_a_pixel * (size.y + height) * 0.62F;
    body = Transform{Vec3(offset, -distance) + Vec3(0.1F, -1, 0) * drop * down,
                     facing(0, -55 * degree * down, -7 * degree * down)}
               .matrix();
    screen = body * Transform{.scale = Vec3(Vec2(pixels) * metres_a_pixel / 2.0F, 1)}.matrix();
}

}  // namespace enfilade
