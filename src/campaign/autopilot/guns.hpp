#pragma once

#include "campaign/autopilot/pilot.hpp"

/// How the autopilot works a gun. The player must have an `Arsenal`.
namespace enfilade {

/// Loaded or spare; of any calibre if that is empty. A blade never runs out.
[[nodiscard]] bool has_rounds(const Pilot& pilot, const Carried& carried, AmmoId calibre);

/// Works toward having a weapon out and loaded, and returns it once it is in hand with the right calibre.
const Carried* take_out(Pilot& pilot, WeaponId weapon, AmmoId calibre);

struct Aim {
    /// How far off the view will be after this tick.
    float off = 0;
    float time_of_flight = 0;
    /// The sight has the nearest zero and a zoom to suit.
    bool dialled = false;
};

/// Turns so that a shot from the gun in hand would meet a moving point, give or take an error. Nothing if it cannot
/// reach.
std::optional<Aim> aim_at_point(Pilot& pilot, Vec3 point, Vec3 velocity, Vec2 error, bool hurried);

/// Works the trigger of the gun in hand, which for a bow means letting go. Returns whether a shot is on its way.
bool work_trigger(Pilot& pilot, bool on_aim);

}  // namespace enfilade
