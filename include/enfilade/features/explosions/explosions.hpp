#pragma once

#include "enfilade/features/damage/damage.hpp"

namespace enfilade {

/// An `[explosion.name]`. Anything that stops rays is cover from it.
struct Blast {
    Harm damage;
    /// Within `core` it has its whole strength, and at `radius` none.
    float radius = 5;
    float core = 1;
    /// What it gives to a loose body or the player, in N·s, and the most speed that this may add.
    float impulse = 400;
    float most_speed = 14;
    EffectId cue;

    static void describe(Fields<Blast>& fields);
};

/// A part of an `[ammo.name]`: the round explodes where it stops.
struct Warhead {
    ExplosionId explosion;

    static void describe(Fields<Warhead>& fields);
};

/// Event, in `Phase::hurt`.
struct Exploded {
    ExplosionId explosion;
    Vec3 position{0};
    /// Who gets the credit.
    EntityId source = EntityId::none;

    static void describe(Fields<Exploded>& fields);
};

/// Sets one off in the first `Phase::hurt` after the delay. Its position should be outside every solid.
void explode(World& world, const Exploded& explosion, float delay = 0);

}  // namespace enfilade
