#pragma once

#include "enfilade/features/logic/objectives.hpp"

namespace enfilade {

/// The nearest object of the newest active objective that has one left here. Optional objectives come last.
[[nodiscard]] EntityId objective_ahead(const World& world, Vec3 from);

}  // namespace enfilade
