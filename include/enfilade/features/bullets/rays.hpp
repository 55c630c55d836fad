#pragma once

#include "enfilade/features/bullets/bullets.hpp"

namespace enfilade {

/// Event: a round that flies straight and takes no time. Emit it in `Phase::fire` or earlier. It pierces, glances and
/// hurts as a bullet of its ammo does at the muzzle.
struct RayShot {
    Shot shot;
    float reach = 100;

    static void describe(Fields<RayShot>& fields);
};

}  // namespace enfilade
