#pragma once

#include "features/assignments/assignments.hpp"
#include "shell/ui/canvas.hpp"

namespace enfilade {

/// The first seconds of an assignment: the portal's colour clears from the picture, and its title comes and goes at the
/// lower left. After that it draws nothing.
void draw_title_card(const Content& content, AssignmentId assignment, float seconds, float opacity, glm::ivec2 pixels,
                     const ui::Measure& measure, Overlay& overlay);

}  // namespace enfilade
