#include "enfilade/rules/turrets/attitude.hpp"

#include <algorithm>
#include <cmath>

namespace enfilade {
namespace {

bool is_a_way(Vec3 way) {
    const float square = glm::dot(way, way);
    return std::isfinite(square) && square > 1e-12F;
}

/// The same bearing, in the turn that is nearest to the middle of the joint's arc.
float on_arc(const Slew& joint, float angle) {
    const float middle = (joint.min + joint.max) / 2;
    return middle + wrap_angle(angle - middle);
}

/// The greatest speed from which whole steps of braking end exactly `gap` away.
float closing_speed(float gap, float acceleration, float seconds) {
    const float change = acceleration * seconds;
    const float whole = std::abs(gap) / (change * seconds);
    const float steps = std::floor((std::sqrt(1 + (8 * whole)) - 1) / 2);
    return std::copysign(change * ((steps / 2) + (whole / (steps + 1))), gap);
}

void drive(Slew& joint, float speed, float seconds) {
    speed = std::clamp(speed, -joint.rate, joint.rate);
    if (!joint.is_free()) {
        joint.angle = std::clamp(joint.angle, joint.min, joint.max);
        speed = std::clamp(speed, closing_speed(joint.min - joint.angle, joint.acceleration, seconds),
                           closing_speed(joint.max - joint.angle, joint.acceleration, seconds));
    }
    joint.speed = approach(joint.speed, speed, joint.acceleration * seconds);
    const float angle = joint.angle + (joint.speed * seconds);
    joint.angle = joint.is_free() ? wrap_angle(angle) : std::clamp(angle, joint.min, joint.max);
}

/// The goal moves from `before` to `goal` in this step.
void follow(Slew& joint, float before, float goal, float seconds) {
    const float most = joint.rate * seconds;
    const float drift = std::clamp(wrap_angle(goal - before), -most, most);
    const float gap = joint.is_free() ? wrap_angle(goal - joint.angle) : on_arc(joint, goal) - joint.angle;
    drive(joint, (drift / seconds) + closing_speed(gap - drift, joint.acceleration, seconds), seconds);
}

/// So near to straight up or down that any yaw will do.
bool is_at_pole(Vec3 way, float tolerance) {
    return (pi / 2) - std::abs(pitch_of(way)) < tolerance / 4;
}

}  // namespace

bool AttitudeControl::reaches(Vec3 way, float slack) const {
    const auto allows = [&](const Slew& joint, float angle) {
        constexpr float rounding = 1e-5F;
        return angle >= joint.min - slack - rounding && angle <= joint.max + slack + rounding;
    };
    return is_a_way(way) && allows(pitch, pitch_of(way)) &&
           (yaw.is_free() || is_at_pole(way, tolerance) || allows(yaw, on_arc(yaw, yaw_of(way))));
}

bool AttitudeControl::is_aligned(Vec3 way) const {
    const Vec3 bore = direction();
    return is_a_way(way) && std::atan2(glm::length(glm::cross(bore, way)), glm::dot(bore, way)) <= tolerance;
}

void AttitudeControl::steer(const std::optional<GunLay>& lay, float seconds) {
    if (!(seconds > 0)) {
        return;
    }
    if (!lay || !reaches(lay->way, tolerance)) {
        drive(yaw, 0, seconds);
        drive(pitch, 0, seconds);
        return;
    }
    const Vec3 earlier = lay->way - (lay->velocity * seconds);
    const Vec3 before = is_a_way(earlier) ? earlier : lay->way;
    if (is_at_pole(lay->way, tolerance)) {
        drive(yaw, 0, seconds);
    } else {
        follow(yaw, yaw_of(before), yaw_of(lay->way), seconds);
    }
    follow(pitch, pitch_of(before), pitch_of(lay->way), seconds);
}

void Slew::describe(Fields<Slew>& fields) {
    fields.call("slew", "A joint that turns between two stops, or freely if they are a whole turn apart.");
    fields.add("min", &Slew::min, "The stop to the right, or below.").unit(Quantity::angle).range(-360, 360);
    fields.add("max", &Slew::max, "The stop to the left, or above.").unit(Quantity::angle).range(-360, 360);
    fields.add("rate", &Slew::rate, "Its greatest speed.").unit(Quantity::angular_speed).range(0.1, 3600);
    fields.add("acceleration", &Slew::acceleration, "The speed that it gains or sheds in a second.")
        .unit(Quantity::angular_speed)
        .range(1, 1e6);
    fields.add("angle", &Slew::angle, "Where it is.").unit(Quantity::angle).range(-361, 361).state();
    fields.add("speed", &Slew::speed, "How fast it turns.").unit(Quantity::angular_speed).range(-3601, 3601).state();
    fields.check([](const Slew& joint, Faults& faults) {
        if (joint.min > joint.max) {
            faults.push_back({"min", "must not be above max"});
        }
    });
}

void AttitudeControl::describe(Fields<AttitudeControl>& fields) {
    fields.call("attitude", "The joints that point a turret's gun.");
    fields.add("yaw", &AttitudeControl::yaw, "Turns it to the left. By default, freely.");
    fields.add("pitch", &AttitudeControl::pitch, "Lifts it. By default, from -30 to 85 degrees.");
    fields.add("tolerance", &AttitudeControl::tolerance, "It holds fire until it points within this of its aim.")
        .unit(Quantity::angle)
        .range(0.01, 45);
    fields.check([](const AttitudeControl& attitude, Faults& faults) {
        constexpr float upright = (pi / 2) + 1e-4F;
        if (attitude.pitch.min < -upright || attitude.pitch.max > upright) {
            faults.push_back({"pitch", "its min and max must be from -90 to 90 degrees"});
        }
    });
}

}  // namespace enfilade
