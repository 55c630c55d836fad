#pragma once

#include "enfilade/rules/damage/damage.hpp"

namespace enfilade {

/// How a blade, a club or a claw strikes.
struct Melee {
    float reach = 1.6F;
    /// The whole width of the cone that a blow covers.
    float arc = 60 * degree;
    /// From the start of a swing to its blow, and from the blow until the next swing may start.
    float wind_up = 0.25F;
    float recovery = 0.4F;
    Harm damage;
    /// In N·s.
    float shove = 100;
    int most_victims = 1;

    static void describe(Fields<Melee>& fields);
};

/// All the state of one attacker.
struct Swing {
    /// Seconds since it began. Unset between swings.
    std::optional<float> elapsed;

    static void describe(Fields<Swing>& fields);
};

/// What happened in a step.
struct SwingReport {
    bool began = false;
    /// In exactly one step of each swing.
    bool landed = false;
};

/// A swing that has begun runs to its end, wanted or not.
SwingReport work_swing(Swing& swing, const Melee& melee, bool wanted, float seconds);

/// From 0 to 1, with the blow at a half. 0 between swings.
[[nodiscard]] float progress_of(const Swing& swing, const Melee& melee);

/// A swing at the moment that it lands.
struct Blow {
    /// Outside every solid but the attacker.
    Vec3 origin{0};
    /// The middle of the arc, of unit length.
    Vec3 direction{0, 0, -1};
    Handle attacker = 0;
};

/// What lies straight ahead and within reach.
[[nodiscard]] std::optional<RayHit> hit_ahead(const Melee& melee, const Blow& blow, const RayCaster& caster);

/// Where a blow meets one thing, given points spread over it, which are reordered: toward the point nearest the middle
/// of the arc that is within reach and that nothing else covers.
[[nodiscard]] std::optional<RayHit> hit_on(const Melee& melee, const Blow& blow, Handle victim, std::span<Vec3> points,
                                           const RayCaster& caster);

}  // namespace enfilade
