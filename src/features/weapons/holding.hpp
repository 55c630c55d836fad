#pragma once

#include "enfilade/features/weapons/weapons.hpp"

/// A weapon in the hands of anyone but the player.
namespace enfilade {

/// Keeps the model of what is in hand on its bone.
void show_held(World& world, EntityId entity, Arsenal& arsenal);
/// The marker `muzzle` of the held model, or else its bone. Nothing if the entity has no such bone.
[[nodiscard]] std::optional<Vec3> muzzle_of(const World& world, EntityId entity, WeaponId weapon);

}  // namespace enfilade
