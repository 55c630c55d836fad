#pragma once

#include "campaign/profiler.hpp"
#include "render/renderer.hpp"

namespace enfilade {

/// Each phase as a bar against the time that a tick may take, under the last frames' time and draw calls.
void draw_profile_panel(const Profiler& profiler, float frame_seconds, const Renderer::Statistics& drawn,
                        glm::ivec2 pixels, Overlay& overlay);

}  // namespace enfilade
