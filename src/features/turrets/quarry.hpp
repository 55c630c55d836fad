#pragma once

#include "features/turrets/emplacement.hpp"

namespace enfilade {

/// So that it finds nothing that the gun cannot be turned to.
void narrow_to_joints(Scanner& scanner, const AttitudeControl& attitude);

/// Keeps the turret's target, or takes another from its scanner, and returns where to point to hit it. Nothing if there
/// is none that it can reach, or nothing to fire.
[[nodiscard]] std::optional<GunLay> choose_quarry(const Emplacement& site, const RayCaster& hittables);

}  // namespace enfilade
