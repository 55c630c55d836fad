#pragma once

#include "features/targets/targets.hpp"

namespace enfilade {

void add_course(Registry& registry);
void knock_down(const World& world, Target& target);
void stand_up(World& world, EntityId entity, Target& target);

}  // namespace enfilade
