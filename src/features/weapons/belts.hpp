#pragma once

#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/rules/turrets/belt.hpp"

/// An `[ammo.name]` with a `Belt` is linked ammunition: one calibre to a weapon and to an inventory, which fires the
/// belt's rounds in turn. A full magazine begins with the first, and sights are zeroed for the ammo's own flight.
namespace enfilade {

/// What a gun fires when `spent` rounds are gone from its magazine: the calibre itself, unless that is a belt.
[[nodiscard]] AmmoId round_of(const Content& content, AmmoId calibre, int spent);

}  // namespace enfilade
