#pragma once

#include <glm/vec2.hpp>

#include "render/overlay.hpp"
#include "shell/bindings.hpp"

namespace enfilade {

/// Dims the picture, and lists the controls: only those of the window, unless the player is `playing`.
void draw_pause(std::string_view title, bool playing, const Bindings& bindings, glm::ivec2 pixels, Overlay& overlay);

struct Setback {
    std::string heading;
    std::string reason;
    bool has_checkpoint = false;
};

/// Tells a player who has died, or lost, how to go on.
void draw_another_try(const Setback& setback, const Bindings& bindings, Device device, glm::ivec2 pixels,
                      Overlay& overlay);

}  // namespace enfilade
