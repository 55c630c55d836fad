#pragma once

#include "enfilade/features/targeting/targeting.hpp"

namespace enfilade {

/// False once its limb is lost.
[[nodiscard]] bool still_has(const World& world, EntityId entity, const Subtarget& subtarget);
/// The entity must still have it. With null, its origin.
[[nodiscard]] Vec3 place_of(const World& world, EntityId entity, const Subtarget* subtarget);
/// None of them is farther than this from its position. It poses nothing.
[[nodiscard]] float spread_of_subtargets(const World& world, EntityId entity);

/// The component, its checks and the level actions that change it.
void register_subtargets(Registry& registry);

}  // namespace enfilade
