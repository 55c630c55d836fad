#pragma once

#include "render/renderer.hpp"
#include "shell/view/shown.hpp"

namespace enfilade {

/// What a command line says about the picture. In a window it holds over the player's settings, for that run.
struct ScreenOptions {
    glm::ivec2 size{1280, 720};
    Quality quality = Quality::automatic;
    /// Only what is switched off in it counts.
    Shown shown;
};

}  // namespace enfilade
