#pragma once

#include "render/stage.hpp"
#include "shell/view/moment.hpp"

namespace enfilade {

/// Adds the player's own body, and its shadow, to the world's layer.
void add_body(const World& world, const Moment& moment, Stage& stage, Layer& layer);

}  // namespace enfilade
