#include "editor/scene/fly_camera.hpp"

#include <algorithm>

#include <SDL3/SDL_keyboard.h>

#include "editor/ui/widgets.hpp"

namespace enfilade::editor {

void FlyCamera::look_from(Vec3 position, Vec3 way) {
    position_ = position;
    yaw_ = yaw_of(way);
    pitch_ = pitch_of(way);
    distance_ = std::max(glm::length(way), 4.0F);
}

void FlyCamera::frame(const Extent& extent) {
    const float radius = std::max(glm::distance(extent.min, extent.max) / 2, 0.15F);
    distance_ = 1.1F * radius / std::sin(camera().field_of_view / 2);
    position_ = extent.centre() - forward(camera().rotation) * distance_;
    speed_ = std::clamp(distance_, 2.0F, 30.0F);
}

void FlyCamera::turn(Vec2 motion) {
    constexpr float per_count = 0.18F * degree;
    yaw_ = wrap_angle(yaw_ - (motion.x * per_count));
    pitch_ = std::clamp(pitch_ - (motion.y * per_count), -89.5F * degree, 89.5F * degree);
}

void FlyCamera::fly(float seconds) {
    // By their places, so that they lie together on any layout.
    const bool* down = SDL_GetKeyboardState(nullptr);
    const auto axis = [&](SDL_Scancode more, SDL_Scancode less) {
        return (down[more] ? 1.0F : 0) - (down[less] ? 1.0F : 0);
    };
    const Vec3 way =
        camera().rotation * Vec3(axis(SDL_SCANCODE_D, SDL_SCANCODE_A), 0, axis(SDL_SCANCODE_S, SDL_SCANCODE_W)) +
        Vec3(0, axis(SDL_SCANCODE_E, SDL_SCANCODE_Q), 0);
    speed_ = std::clamp(speed_ * std::pow(1.3F, ImGui::GetIO().MouseWheel), 0.3F, 300.0F);
    position_ += way * (speed_ * seconds * (ImGui::GetIO().KeyShift ? 4.0F : 1.0F));
}

bool FlyCamera::steer(bool is_hovered, bool is_held, float seconds) {
    const ImGuiIO& io = ImGui::GetIO();
    if (is_held && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
        // The frame of the press has motion from before it.
        turn(ImGui::IsMouseClicked(ImGuiMouseButton_Right) ? Vec2(0) : mouse_motion());
        fly(seconds);
        return true;
    }
    const Vec2 motion = io.MouseDelta;
    if (is_held && ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
        position_ += camera().rotation * Vec3(-motion.x, motion.y, 0) * (distance_ / 600);
    } else if (is_held && io.KeyAlt) {
        const Vec3 pivot = position_ + forward(camera().rotation) * distance_;
        turn(motion * 2.0F);
        position_ = pivot - forward(camera().rotation) * distance_;
    } else if (is_hovered && io.MouseWheel != 0) {
        const float next = distance_ * std::pow(0.85F, io.MouseWheel);
        position_ += forward(camera().rotation) * (distance_ - next);
        distance_ = std::clamp(next, 0.3F, 5000.0F);
    }
    return false;
}

}  // namespace enfilade::editor
