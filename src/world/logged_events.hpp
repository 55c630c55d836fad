#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// Every type of event that a log may hold, in the order in which they were added.
[[nodiscard]] std::span<const Type* const> logged_events_of(const Registry& registry);

}  // namespace enfilade
