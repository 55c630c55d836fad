#pragma once

#include <glm/vec2.hpp>

#include "render/overlay.hpp"
#include "shell/view/shown.hpp"

namespace enfilade {

/// One short message at a time, at the top of the picture.
class Notice {
public:
    void show(std::string text, float seconds = 2.5F);
    void draw(float seconds, glm::ivec2 pixels, Overlay& overlay);

private:
    std::string text_;
    float seconds_left_ = 0;
};

/// Dims the picture, and lists the controls: only those of the window, unless the player is `playing`.
void draw_pause(std::string_view title, bool playing, Shown shown, glm::ivec2 pixels, Overlay& overlay);
/// Tells the dead player how to go on.
void draw_death(bool on_gamepad, glm::ivec2 pixels, Overlay& overlay);

}  // namespace enfilade
