#pragma once

#include "enfilade/world/world.hpp"

namespace enfilade {

/// Works the weapons of everyone but the player, as their `Intent` says.
void follow_intents(World& world);

}  // namespace enfilade
