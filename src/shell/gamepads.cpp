#include "shell/gamepads.hpp"

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_init.h>

namespace enfilade {

Gamepads::Gamepads() : started_(SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {}

Gamepads::~Gamepads() {
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMEPAD);  // which closes them all
    }
}

void Gamepads::handle(const SDL_Event& event) const {
    if (started_ && event.type == SDL_EVENT_GAMEPAD_ADDED) {
        SDL_OpenGamepad(event.gdevice.which);
    } else if (started_ && event.type == SDL_EVENT_GAMEPAD_REMOVED) {
        SDL_CloseGamepad(SDL_GetGamepadFromID(event.gdevice.which));
    } else if (started_ && event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN) {
        SDL_SetGamepadPlayerIndex(SDL_GetGamepadFromID(event.gbutton.which), 0);
    }
}

}  // namespace enfilade
