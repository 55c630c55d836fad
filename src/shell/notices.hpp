#pragma once

#include <glm/vec2.hpp>

#include "render/overlay.hpp"
#include "shell/view/shown.hpp"

namespace enfilade {

/// The last few short messages, at the top of the picture.
class Notice {
public:
    void show(std::string text, float seconds = 2.5F);
    void draw(float seconds, glm::ivec2 pixels, Overlay& overlay);

private:
    struct Line {
        std::string text;
        float seconds_left = 0;
    };

    std::vector<Line> lines_;
};

/// Dims the picture, and lists the controls: only those of the window, unless the player is `playing`.
void draw_pause(std::string_view title, bool playing, Shown shown, glm::ivec2 pixels, Overlay& overlay);

struct Setback {
    std::string heading;
    std::string reason;
    bool has_checkpoint = false;
};

/// Tells a player who has died, or lost, how to go on.
void draw_another_try(const Setback& setback, bool on_gamepad, glm::ivec2 pixels, Overlay& overlay);

}  // namespace enfilade
