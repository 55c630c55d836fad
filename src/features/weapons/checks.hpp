#pragma once

#include "enfilade/content/content.hpp"

namespace enfilade {

/// Every calibre must be able to reach every zero.
void check_weapon(Preparation& preparation);
/// A prefab's weapons must be set to what they offer.
void check_arsenal(Preparation& preparation);

}  // namespace enfilade
