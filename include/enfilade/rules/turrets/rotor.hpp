#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// Barrels that must spin at full speed before the gun fires.
struct Rotor {
    /// Seconds from rest to full speed, and back.
    float time = 1;
    float coast = 2;
    /// Its full speed.
    float rate = 1000 * degree;
    /// From 0 to 1.
    float spin = 0;
    float angle = 0;

    /// At full speed.
    [[nodiscard]] bool is_ready() const { return spin >= 1; }
    /// Spins up while it is driven, and otherwise coasts. `work_turret` calls it.
    void advance(bool driven, float seconds);

    static void describe(Fields<Rotor>& fields);
};

}  // namespace enfilade
