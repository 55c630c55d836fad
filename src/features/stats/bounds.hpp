#pragma once

#include "enfilade/features/stats/stats.hpp"

namespace enfilade {

/// For one who has changed a stat through the rules: raises the event, and kills as `cause` says if that is fatal.
void report_bound(World& world, StatId stat, Bound bound, const Died& cause);

}  // namespace enfilade
