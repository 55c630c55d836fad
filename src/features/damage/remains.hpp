#pragma once

#include "enfilade/features/damage/damage.hpp"

namespace enfilade {

/// Hides the limbs, which have just been lost, throws their parts and raises their events.
void show_losses(World& world, EntityId entity, const Few<std::uint32_t>& lost, const Damage& cause);

/// Adds what happens to the dead.
void add_remains(Registry& registry);

}  // namespace enfilade
