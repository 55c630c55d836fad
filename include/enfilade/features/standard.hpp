#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// The shipped features, in an order in which each finds what it builds on. Add your own after them.
[[nodiscard]] std::vector<Feature> standard_features();

}  // namespace enfilade
