#pragma once

#include "shell/view/lens.hpp"
#include "shell/view/moment.hpp"

namespace enfilade {

/// Draws the held weapon's crosshair, the hit and kill markers and the prompt for what can be used.
/// They fade with `presence`.
void draw_crosshair(const World& world, const Moment& moment, const Lens& lens, const std::string& use_key,
                    float presence, Overlay& overlay);

}  // namespace enfilade
