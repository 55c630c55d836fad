#pragma once

#include "render/stage.hpp"
#include "shell/view/moment.hpp"

namespace enfilade {

/// Adds the player's hands and weapon to the first-person layer, and moves the stage's muzzle to the weapon's.
void add_hands(const World& world, const Moment& moment, Stage& stage, Layer& layer);

}  // namespace enfilade
