#pragma once

#include "enfilade/world/world.hpp"

/// The player's weapons, which follow the `Command`.
namespace enfilade {

/// Chooses, draws, adjusts and aims.
void handle_players_weapons(World& world);
void attack_as_player(World& world);

}  // namespace enfilade
