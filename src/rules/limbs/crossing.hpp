#pragma once

#include "enfilade/rules/limbs/hit_shape.hpp"

namespace enfilade {

/// Where the endless line `origin + t * way` is inside a form: from t = `enter` to t = `leave`.
struct Crossing {
    float enter = 0;
    float leave = 0;
    /// Outward, where it enters. Of any length.
    Vec3 normal{0};
};

[[nodiscard]] std::optional<Crossing> crossing_of(const HitForm& form, Vec3 origin, Vec3 way);

}  // namespace enfilade
