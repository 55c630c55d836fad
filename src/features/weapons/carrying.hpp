#pragma once

#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/rules/limbs/injuries.hpp"

namespace enfilade {

/// Whether it fires ammo, as a bow and a staff do too.
[[nodiscard]] inline bool is_gun(const Definition& weapon) {
    return !weapon.get<WeaponInfo>().calibres.empty();
}

/// Whether someone with these limbs missing can hold and use it.
[[nodiscard]] bool can_use(const Content& content, const Impairment& impairment, WeaponId weapon);

}  // namespace enfilade
