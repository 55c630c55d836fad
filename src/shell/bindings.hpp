#pragma once

#include <span>
#include <string>
#include <string_view>

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_scancode.h>

namespace enfilade {

enum class Control {
    forward,
    back,
    left,
    right,
    sprint,
    crouch,
    jump,
    use,
    fire,
    aim,
    melee,
    reload,
    heal,
    torch,
    next_weapon,
    holster,
    drop,
    next_calibre,
    next_fire_mode,
    next_zoom,
    zero_up,
    zero_down,
    quick_save,
    quick_load,
    checkpoint,
    restart,
    numbers,
    gore,
    full_screen,
    pause,
    quit,
    count,
};

/// What works a control. Keys are known by their place, so W, A, S and D lie together on any layout.
struct Binding {
    Control control;
    std::string_view does;
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    SDL_Scancode other_key = SDL_SCANCODE_UNKNOWN;
    SDL_GamepadButton pad_button = SDL_GAMEPAD_BUTTON_INVALID;
    int mouse_button = 0;
    SDL_GamepadAxis trigger = SDL_GAMEPAD_AXIS_INVALID;
};

/// One for each control, in its order.
[[nodiscard]] std::span<const Binding> bindings();

/// Some pad buttons work one control through the sights, and another from the hip.
[[nodiscard]] constexpr bool pad_needs_sights(Control control) {
    return control == Control::next_zoom || control == Control::zero_down;
}
[[nodiscard]] constexpr bool pad_needs_hip(Control control) {
    return control == Control::melee || control == Control::torch;
}

/// What to tell the player to press. Empty if that device has nothing for it.
[[nodiscard]] std::string key_name(Control control);
[[nodiscard]] std::string pad_name(Control control);

}  // namespace enfilade
