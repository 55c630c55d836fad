#pragma once

#include "features/hazards/hazards.hpp"

namespace enfilade {

/// A stat's `when_empty`: choking for want of air, or starving for want of food.
void add_exhaustion(Registry& registry);

}  // namespace enfilade
