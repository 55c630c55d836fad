#pragma once

#include "features/turrets/friends.hpp"

namespace enfilade {

/// So that it finds nothing that the gun cannot be turned to.
void narrow_to_joints(Scanner& scanner, const AttitudeControl& attitude);

struct Quarry {
    const Sighting* sighting = nullptr;
    GunLay lay;
};

/// What it would shoot at if no friend were about. It writes only to the turret's own scanner, so turrets may do this
/// in parallel.
[[nodiscard]] std::optional<Quarry> first_choice(const Emplacement& site);

/// Keeps the turret's target, or takes another from its scanner, and returns where to point to hit it. Nothing if there
/// is none that it can reach, or nothing to fire.
[[nodiscard]] std::optional<GunLay> choose_quarry(const Emplacement& site, const std::optional<Quarry>& first,
                                                  Passers& passers, const RayCaster& hittables);

}  // namespace enfilade
