#pragma once

#include "enfilade/rules/ballistics/flight.hpp"

namespace enfilade::bench {

inline constexpr float rifle_twist = 0.254F;

/// A 7.62 mm match bullet.
inline Projectile rifle_bullet() {
    return *Projectile::from({.drag = DragModel::g7,
                              .bc = 0.243F,
                              .mass = 0.01134F,
                              .muzzle_velocity = 800,
                              .diameter = 0.00782F,
                              .length = 0.0315F});
}

}  // namespace enfilade::bench
