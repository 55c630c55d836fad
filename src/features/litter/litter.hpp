#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/world/feature.hpp"

namespace enfilade {

enum class LitterKind { corpse, part, drop };
std::vector<Choice> choices_of(LitterKind kind);

/// What a fight leaves lying about. Past its level's limit, the oldest of its kind goes.
struct Litter {
    LitterKind kind = LitterKind::drop;
    Tick since = 0;

    static void describe(Fields<Litter>& fields);
};

/// A part of a level.
struct LitterLimits {
    int corpses = 60;
    int parts = 80;
    int drops = 200;

    static void describe(Fields<LitterLimits>& fields);
};

}  // namespace enfilade
