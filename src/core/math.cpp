#include "enfilade/core/math.hpp"

#include <algorithm>
#include <cmath>

namespace enfilade {

Quat facing(float yaw, float pitch, float roll) {
    return glm::angleAxis(yaw, Vec3(0, 1, 0)) * glm::angleAxis(pitch, Vec3(1, 0, 0)) *
           glm::angleAxis(roll, Vec3(0, 0, 1));
}

float yaw_of(Vec3 direction) {
    return std::atan2(-direction.x, 0.0F - direction.z);
}

float pitch_of(Vec3 direction) {
    return std::atan2(direction.y, std::hypot(direction.x, direction.z));
}

float wrap_angle(float angle) {
    return std::remainder(angle, 2 * pi);
}

Vec3 tilt(Vec3 axis, float angle, float around) {
    const Vec3 side = glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9F ? Vec3(0, 1, 0) : Vec3(1, 0, 0)));
    const Vec3 away = side * std::cos(around) + glm::cross(side, axis) * std::sin(around);
    return axis * std::cos(angle) + away * std::sin(angle);
}

float approach(float from, float to, float step) {
    return from < to ? std::min(from + step, to) : std::max(from - step, to);
}

}  // namespace enfilade
