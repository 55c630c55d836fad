#pragma once

#include "enfilade/rules/pose/posture.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

/// Looks for room and ground for a body of this length to fall on, as nearly along `blow` as it can. With no blow, it
/// falls any way.
[[nodiscard]] Downfall plan_fall(const World& world, EntityId entity, Vec3 blow, float length);

}  // namespace enfilade
