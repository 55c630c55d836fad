#pragma once

#include <tuple>

#include "enfilade/rules/ballistics/bullets.hpp"

namespace enfilade {

/// Calls `visit` on every column of `Bullets`. The binding fails to compile if one is left out.
void each_column(auto& bullets, auto visit) {
    auto& [x, y, z, velocity_x, velocity_y, velocity_z, drift_x, drift_z, age, flown, clear, ammo, shooter, random,
           contacts, ricocheted, traced, tag] = bullets;
    std::apply([&](auto&... column) { (visit(column), ...); },
               std::tie(x, y, z, velocity_x, velocity_y, velocity_z, drift_x, drift_z, age, flown, clear, ammo, shooter,
                        random, contacts, ricocheted, traced, tag));
}

}  // namespace enfilade
