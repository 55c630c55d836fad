#pragma once

#include "features/senses/outlines.hpp"
#include "features/senses/roster.hpp"

namespace enfilade {

/// Where its lines of sight start.
[[nodiscard]] Vec3 sight_origin(const World& world, EntityId entity, const Senses& senses);
/// How far it makes out someone who stands in so much light.
[[nodiscard]] float reach_of_sight(const Senses& senses, float light);
[[nodiscard]] bool sees_all_round(const Senses& senses);

/// One look round, which brings `senses.knows` up to date. It writes nothing else, so many may run at once.
void scan(const World& world, const Roster& roster, const Outlines& outlines, const Roster::Entry& self,
          Senses& senses);

}  // namespace enfilade
