#pragma once

#include "features/assignments/assignments.hpp"

namespace enfilade {

void add_difficulties(Registry& registry);
void add_score(Registry& registry);
/// After `add_score`, so that the deciding tick counts.
void add_grades(Registry& registry);

}  // namespace enfilade
