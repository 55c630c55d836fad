#pragma once

#include "enfilade/features/damage/damage.hpp"

/// A sun that hurts. It stands where the level's `Environment` draws it.
namespace enfilade {

/// A part of a level, and a resource.
struct Sunlight {
    /// In each second, to a body that is wholly in the sun and as hot as it gets.
    Harm damage;
    float heating = 1.5F;
    float cooling = 2;
    /// It harms only within this distance of `centre`.
    std::optional<float> range;
    Vec3 centre{0};

    [[nodiscard]] bool reaches(Vec3 point) const { return !range || glm::distance(point, centre) <= *range; }

    static void describe(Fields<Sunlight>& fields);
};

/// Its heat comes toward its exposure, and it is harmed by the lesser of the two: so never in full shade.
struct SunSensitive {
    float sensitivity = 1;
    /// Set off with each dose of harm.
    EffectId cue;
    /// It is kept at the share `heat`, so that it can be shown and tested as any other.
    StatId stat;

    /// Both from 0 to 1.
    float exposure = 0;
    float heat = 0;
    /// Harm that is yet to be dealt.
    float dose = 0;

    static void describe(Fields<SunSensitive>& fields);
};

/// Event, in `Phase::hurt`: the sun has found something sensitive that was in full shade.
struct Scorched {
    EntityId entity = EntityId::none;

    static void describe(Fields<Scorched>& fields);
};

}  // namespace enfilade
