#pragma once

#include "render/stage.hpp"
#include "shell/view/moment.hpp"

namespace enfilade {

/// Adds the player's own model, and its shadow, to the world's layer. It turns with the view, in every frame.
void add_body(const World& world, const Moment& moment, float blend, Stage& stage, Layer& layer);

}  // namespace enfilade
