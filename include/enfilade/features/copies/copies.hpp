#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// Lets one object of a level stand for many: `row` repeats it in a line, and `scatter` strews prefabs round it.
/// The copies are objects like any other, named `name#1`, `name#2` and so on, and are the same for every seed.
void copies_feature(Registry& registry);

}  // namespace enfilade
