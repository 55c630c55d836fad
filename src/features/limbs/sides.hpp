#pragma once

#include <optional>

#include "enfilade/core/ids.hpp"
#include "enfilade/core/math.hpp"

namespace enfilade {

class World;

/// The near side of something large, such as a gate or a cart: exactly the nearest point of a box, and about that of
/// another shape. Nothing for what is not solid, or walks and is no box, since its origin serves.
[[nodiscard]] std::optional<Vec3> near_side_of(const World& world, EntityId entity, Vec3 from);

}  // namespace enfilade
