#pragma once

#include <vector>

#include <SDL3/SDL_events.h>

#include "shell/ui/touch.hpp"

namespace enfilade::ui {

/// Turns SDL's events into touches, with places as in the window. These keys and buttons cannot be rebound, so that no
/// binding can lock a player out of the menus.
class Touches {
public:
    /// While `typing`, keys that write are left to do that.
    void handle(const SDL_Event& event, bool typing);
    /// Call it once a frame. A pad or stick that is held repeats its step.
    [[nodiscard]] std::vector<Touch> take(float seconds);

private:
    void handle_key(const SDL_KeyboardEvent& event, bool typing);
    void handle_button(const SDL_GamepadButtonEvent& event);
    void handle_stick(const SDL_GamepadAxisEvent& event);
    void hold(Vec2 way);

    std::vector<Touch> waiting_;
    Vec2 stick_{0};
    Vec2 stick_way_{0};
    Vec2 held_{0};
    float until_repeat_ = 0;
};

[[nodiscard]] bool is_menu_key(SDL_Scancode key);
/// One that only does what another menu key does.
[[nodiscard]] bool is_spare_key(SDL_Scancode key);
[[nodiscard]] bool is_menu_button(int button);
/// The key that turns a page back, for -1, or on, on this keyboard's layout.
[[nodiscard]] std::string page_key_name(int way);

}  // namespace enfilade::ui
