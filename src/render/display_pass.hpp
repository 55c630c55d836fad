#pragma once

#include "render/overlay_pass.hpp"

namespace enfilade {

class DisplayPass {
public:
    DisplayPass(const Preset& preset, std::string& errors);

    /// Onto the window's back buffer, which it leaves bound.
    void draw(const Display& display, const Camera& camera, glm::ivec2 window, OverlayPass& overlay);

private:
    gl::Object program_;
    gl::Object texture_;
    gl::Object framebuffer_{gl::Kind::framebuffer};
    glm::ivec2 size_{0};
    Quads quads_;
};

}  // namespace enfilade
