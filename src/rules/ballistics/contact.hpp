#pragma once

#include "enfilade/rules/ballistics/bullets.hpp"
#include "rules/ballistics/free_flight.hpp"

namespace enfilade {

/// One row of `Bullets`, taken out while it meets things.
struct Bullet {
    Flyer flyer;
    float flown = 0;
    float clear = 0;
    AmmoId ammo;
    Handle shooter = 0;
    Random random;
    int contacts = 0;
    bool ricocheted = false;
    bool traced = false;
    std::uint64_t tag = 0;

    [[nodiscard]] Handle ignored() const { return ricocheted ? 0 : shooter; }
};

struct Surroundings {
    const RayCaster& caster;
    std::span<const Resistance> surfaces;
    /// The bullet stops at the contact that brings its count to this.
    int contact_limit;
    std::vector<Strike>& strikes;
};

/// Takes a bullet that has just reached `hit` through or off that thing, and whatever touches or lies within it, in no
/// time. Returns whether it flies on; it is then in the open. Otherwise it is where it stopped.
bool resolve_contact(Bullet& bullet, const RayHit& hit, const Surroundings& surroundings);

}  // namespace enfilade
