#pragma once

#include <SDL3/SDL_events.h>

namespace enfilade {

/// Keeps every gamepad open as they come and go, so that SDL sends their events. Having none is no error.
/// The one last pressed is the first player's, which is the one whose marks prompts use.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    void handle(const SDL_Event& event) const;

private:
    bool started_;
};

}  // namespace enfilade
