#pragma once

#include "enfilade/core/ray_cast.hpp"

namespace enfilade {

class World;

/// The first solid on a line that is `wanted` or is cover. A body that walkers pass through, such as a pickup, is none.
[[nodiscard]] std::optional<RayHit> first_cover(const World& world, const Segment& segment, EntityId wanted);

/// Whether a line to a limb first meets some other part of the same body, as it is posed.
[[nodiscard]] bool is_behind_own_body(const World& world, EntityId entity, std::string_view limb,
                                      const Segment& segment);

/// How far from an entity's position its limbs can be, before it is scaled. It is 0 with none.
[[nodiscard]] float span_of_limbs(const World& world, EntityId entity);

}  // namespace enfilade
