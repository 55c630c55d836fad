#pragma once

#include "enfilade/core/describe.hpp"

/// Directions are in the frame of the turret's base, in which it faces -Z at rest.
namespace enfilade {

/// A motor that turns between two stops. With stops a whole turn apart it turns freely.
struct Slew {
    float min = -pi;
    float max = pi;
    /// Its greatest speed, and how fast it gains and sheds that.
    float rate = 120 * degree;
    float acceleration = 900 * degree;
    float angle = 0;
    float speed = 0;

    /// Whether it turns without stops.
    [[nodiscard]] bool is_free() const { return max - min > (2 * pi) - 1e-4F; }

    static void describe(Fields<Slew>& fields);
};

/// Where to point.
struct GunLay {
    /// From the gun, as the step ends. For a projectile: along the launch, and about as far as the target.
    Vec3 way{0, 0, -1};
    /// How fast the end of `way` moves, so that the joints keep up with it and do not trail it.
    Vec3 velocity{0};
};

/// Points a gun by a yaw joint, which turns left, and a pitch joint, which lifts.
struct AttitudeControl {
    Slew yaw;
    Slew pitch{.min = -30 * degree, .max = 85 * degree};
    /// It is aligned within this angle.
    float tolerance = 1 * degree;

    /// Where the gun points now, of unit length.
    [[nodiscard]] Vec3 direction() const { return forward(facing(yaw.angle, pitch.angle)); }
    /// Whether the joints can point that way, or to within `slack` of it. False for zero, or what is not a number.
    [[nodiscard]] bool reaches(Vec3 way, float slack = 0) const;
    /// Whether it points that way to within `tolerance`. False for zero, or what is not a number.
    [[nodiscard]] bool is_aligned(Vec3 way) const;

    /// One step. No joint passes its stops, its rate or its acceleration. With nothing to point at, or a way that is
    /// more than `tolerance` out of reach, they brake.
    void steer(const std::optional<GunLay>& lay, float seconds);

    static void describe(Fields<AttitudeControl>& fields);
};

}  // namespace enfilade
