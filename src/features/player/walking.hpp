#pragma once

#include "enfilade/features/player/player.hpp"

namespace enfilade {

/// Makes the player solid, as tall as the stance says.
void fit_capsule(World& world, EntityId entity, const Player& player, const Stance& stance);
/// One tick of crouching, walking, jumping and falling.
void walk(World& world, EntityId entity, const Player& player, Stance& stance);

}  // namespace enfilade
