#pragma once

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/presentation/presentation.hpp"

namespace enfilade {

/// A part of a stat: what befalls its owner for as long as it is at its minimum.
struct WhenEmpty {
    Harm damage;
    float period = 1;
    EffectId cue;
    std::string warning;

    static void describe(Fields<WhenEmpty>& fields);
};

}  // namespace enfilade
