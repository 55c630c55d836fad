#pragma once

#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

/// Lengths are metres and angles are radians. Axes are glTF's: right-handed with Y up. A thing faces its -Z.
namespace enfilade {

/// glm's own types, so all of its functions apply.
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Quat = glm::quat;

inline constexpr float pi = std::numbers::pi_v<float>;
/// In radians: write `30 * degree`.
inline constexpr float degree = pi / 180;
/// Standard gravity, in m/s².
inline constexpr float gravity = 9.80665F;
/// Faces -Z.
inline constexpr Quat unrotated{1, 0, 0, 0};

/// Red, green and blue as a colour picker shows them (sRGB), and opacity; each from 0 to 1.
struct Color {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    friend bool operator==(const Color&, const Color&) = default;
};

/// A box square to the axes.
struct Extent {
    Vec3 min{0};
    Vec3 max{0};

    [[nodiscard]] Vec3 centre() const { return (min + max) / 2.0F; }
    /// The point of it that is nearest to another.
    [[nodiscard]] Vec3 nearest(Vec3 point) const { return glm::clamp(point, min, max); }
    /// Its faces count as inside.
    [[nodiscard]] bool contains(Vec3 point) const { return nearest(point) == point; }
};

/// Where something faces: `yaw` turns it left from -Z, `pitch` lifts it, `roll` turns it about its own Z.
[[nodiscard]] Quat facing(float yaw, float pitch = 0, float roll = 0);
/// The yaw and pitch at which `facing` looks along `direction`, which need not be of unit length.
[[nodiscard]] float yaw_of(Vec3 direction);
[[nodiscard]] float pitch_of(Vec3 direction);
/// The same angle, from -π to π.
[[nodiscard]] float wrap_angle(float angle);
/// The unit vector `angle` away from the unit vector `axis`; `around` says on which side.
[[nodiscard]] Vec3 tilt(Vec3 axis, float angle, float around);
/// `from`, moved toward `to` by at most `step`.
[[nodiscard]] float approach(float from, float to, float step);

/// The way that something so rotated faces, of unit length.
[[nodiscard]] inline Vec3 forward(const Quat& rotation) {
    return rotation * Vec3(0, 0, -1);
}

}  // namespace enfilade
