#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// Makes an entity's `Arsenal` and `Inventory` agree, if it has both. The inventory says which weapons there are; the
/// arsenal says what is in their magazines and which is chosen. Call it before and after moving a stack.
void match_arsenal(World& world, EntityId entity);

/// Chooses the weapon of a slot in the arsenal, if there is one.
void choose_weapon(World& world, EntityId entity, std::size_t slot);
/// The slot of the weapon that is drawn. Nothing if the hands are empty, or it is built in.
[[nodiscard]] std::optional<std::size_t> drawn_slot(const World& world, EntityId entity);

}  // namespace enfilade
