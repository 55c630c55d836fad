#pragma once

#include "enfilade/core/random.hpp"

namespace enfilade {

/// How steady a kind of gun is. Spreads are the half angle of the cone that shots fall in.
struct Handling {
    float spread = 1 * degree;
    float aimed_spread = 0.1F * degree;
    /// Added for each m/s of the shooter's speed, and for each recent shot.
    float moving_spread = 0.1F * degree;
    float spread_per_shot = 0.2F * degree;
    /// How far each shot throws the view up, and at most to either side.
    float recoil = 1 * degree;
    float side_recoil = 0.3F * degree;
    /// The time in which recoil and the spread from shots halve.
    float recovery = 0.1F;
    float draw_time = 0.3F;
    float aim_time = 0.2F;

    static void describe(Fields<Handling>& fields);
};

/// What recent shots have done to someone's aim.
struct Recoil {
    /// To the left, and up.
    Vec2 kick{0};
    float spread = 0;

    static void describe(Fields<Recoil>& fields);
};

/// For one shot.
void add_recoil(Recoil& recoil, const Handling& handling, Random& random);
/// Lets kick and spread die away over a step.
void recover(Recoil& recoil, const Handling& handling, float seconds);
/// `aim` runs from 0, at the hip, to 1, through the sights.
[[nodiscard]] float spread_of(const Handling& handling, const Recoil& recoil, float aim, float speed);

}  // namespace enfilade
