#pragma once

#include "enfilade/features/damage/damage.hpp"

namespace enfilade {

/// A box, centred on its entity and turned and scaled with it, that harms whatever has stats: gas, water or fire.
struct Hazard {
    /// Unset: that of its block, if that is a box, or else a metre each way.
    std::optional<Vec3> size;
    /// Whether it is the head that must be inside. If not, the feet or the middle will do as well.
    bool breathed = false;
    /// What it takes from each stat in a second.
    std::map<StatId, float> drains;
    /// Dealt once in each period.
    std::optional<Harm> damage;
    float period = 0.5F;
    /// Set off at some place inside, this many times a second.
    EffectId cue;
    float cue_rate = 4;

    static void describe(Fields<Hazard>& fields);
};

/// Makes landings hurt, in proportion to the height that a free fall at that speed takes.
struct Falls {
    float safe_height = 3.5F;
    /// It takes all the health that it can have.
    float lethal_height = 12;
    std::vector<DamageTypeId> types;
    EffectId cue;

    /// How high it was in the last tick, and how fast it is falling.
    std::optional<float> height;
    float speed = 0;

    static void describe(Fields<Falls>& fields);
};

}  // namespace enfilade
