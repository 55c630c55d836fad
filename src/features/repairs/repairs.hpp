#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

/// Gives health back to something, stroke by stroke. The task `repair` chooses what.
struct Repairer {
    /// Health in a second.
    float rate = 10;
    /// To the near side.
    float range = 3;
    float stroke = 0.8F;

    /// A system may set these two. It mends only what is alive, damaged and in range.
    EntityId mends = EntityId::none;
    EffectId cue;
    /// How far it is into a stroke, which lands half way through.
    Tick swung = 0;

    static void describe(Fields<Repairer>& fields);
};

/// Event, in `Phase::hurt`: a stroke has landed.
struct Repaired {
    EntityId entity = EntityId::none;
    EntityId by = EntityId::none;
    float amount = 0;

    static void describe(Fields<Repaired>& fields);
};

}  // namespace enfilade
