#pragma once

#include <SDL3/SDL_gamepad.h>

#include "enfilade/core/result.hpp"

namespace enfilade::test {

/// SDL's gamepads must have been started.
inline SDL_Joystick* plug_in_a_virtual_pad() {
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
    SDL_Joystick* pad = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
    ensure(pad != nullptr, SDL_GetError());
    return pad;
}

}  // namespace enfilade::test
