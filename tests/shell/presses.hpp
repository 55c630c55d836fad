#pragma once

#include <SDL3/SDL.h>

namespace enfilade::test {

inline SDL_Event key_event(SDL_Scancode key, bool down = true, SDL_Keymod with = SDL_KMOD_NONE,
                           Uint64 milliseconds = 0) {
    return {.key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP,
                    .timestamp = milliseconds * 1'000'000,
                    .scancode = key,
                    .mod = with,
                    .down = down}};
}

inline SDL_Event click_event(bool down = true, Uint8 button = SDL_BUTTON_LEFT) {
    return {.button = {.type = down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
                       .button = button,
                       .down = down}};
}

inline SDL_Event pad_event(SDL_GamepadButton button, bool down = true) {
    return {.gbutton = {.type = down ? SDL_EVENT_GAMEPAD_BUTTON_DOWN : SDL_EVENT_GAMEPAD_BUTTON_UP,
                        .button = static_cast<Uint8>(button),
                        .down = down}};
}

inline SDL_Event axis_event(SDL_GamepadAxis axis, Sint16 value) {
    return {.gaxis = {.type = SDL_EVENT_GAMEPAD_AXIS_MOTION, .axis = static_cast<Uint8>(axis), .value = value}};
}

}  // namespace enfilade::test
