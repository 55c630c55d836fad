#pragma once

#include "enfilade/content/content.hpp"

namespace enfilade {

/// A weapon is swung or takes ammo, and every calibre must be able to reach every zero.
void check_weapon(Preparation& preparation);
/// A prefab's weapons must be set to what they offer.
void check_arsenal(Preparation& preparation);
/// What a level's objects aim at must be among them.
void check_aims(Preparation& preparation);
void check_belt(Preparation& preparation);

}  // namespace enfilade
