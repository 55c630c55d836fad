#pragma once

#include "enfilade/core/ray_cast.hpp"

namespace enfilade {

class World;

/// The first solid on a line that is `wanted` or is cover. A body that walkers pass through, such as a pickup, is none.
[[nodiscard]] std::optional<RayHit> first_cover(const World& world, const Segment& segment, EntityId wanted);

}  // namespace enfilade
