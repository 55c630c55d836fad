#pragma once

#include "features/turrets/emplacement.hpp"

namespace enfilade {

/// Poses the model, and keeps up the laser and the sound of the barrels.
void show_turret(const Emplacement& site, const RayCaster& hittables);
/// For one that has died and stays.
void darken_turret(World& world, EntityId entity);

}  // namespace enfilade
