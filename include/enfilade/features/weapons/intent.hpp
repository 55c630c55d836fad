#pragma once

#include "enfilade/features/weapons/weapons.hpp"

namespace enfilade {

/// What anyone but the player wants of their `Arsenal`. It holds until it is changed, and is read in `Phase::fire`.
struct Intent {
    /// Empty, or one that is not carried, keeps the choice as it is.
    WeaponId weapon;
    /// Attacks again and again, once it faces its aim: the trigger is let go, and the gun loaded, as they need to be.
    /// With empty hands it swings the arsenal's `melee`.
    bool trigger = false;
    bool reload = false;
    /// What to aim at: the first of these three that is set and exists. With none, it attacks straight ahead.
    EntityId target = EntityId::none;
    std::string object;
    std::optional<Vec3> point;
    float turn_rate = 360 * degree;

    static void describe(Fields<Intent>& fields);
};

}  // namespace enfilade
