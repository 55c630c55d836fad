#pragma once

#include "enfilade/core/problem.hpp"
#include "shell/ui/canvas.hpp"

namespace enfilade {

/// Lists problems across the top of a picture: as many as fit in half of it, and a count of the rest.
void draw_problem_panel(std::string_view title, std::span<const Problem> problems, glm::ivec2 pixels,
                        const ui::Measure& measure, Overlay& overlay);

}  // namespace enfilade
