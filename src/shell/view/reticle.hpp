#pragma once

#include "shell/view/lens.hpp"

namespace enfilade {

/// Draws a reticle whose marks lie at true milliradians, as finely divided as the picture has room for.
void draw_reticle(const Lens& lens, float radius, float opacity, Overlay& overlay);

}  // namespace enfilade
