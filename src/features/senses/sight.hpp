#pragma once

#include "features/senses/outlines.hpp"
#include "features/senses/roster.hpp"

namespace enfilade {

/// One look round, which brings `senses.knows` up to date. It writes nothing else, so many may run at once.
void scan(const World& world, const Roster& roster, const Outlines& outlines, const Roster::Entry& self,
          Senses& senses);

}  // namespace enfilade
