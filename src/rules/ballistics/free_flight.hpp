#pragma once

#include <array>
#include <cmath>

#include "enfilade/rules/ballistics/bullets.hpp"
#include "rules/ballistics/atmosphere.hpp"

/// The one step through open air, for bullets, range cards and solvers alike.
namespace enfilade {

inline constexpr std::size_t pack_width = 16;

struct Flyer {
    const Projectile* projectile = nullptr;
    Vec3 position{0};
    Vec3 velocity{0};
    /// Along X and Z.
    Vec2 drift{0};
    float age = 0;
};

/// Bullets side by side. A lane's result depends on nothing but that lane, whatever the width.
template <std::size_t Width>
struct Pack {
    using Lanes = std::array<float, Width>;

    Lanes x, y, z;
    Lanes velocity_x, velocity_y, velocity_z;
    Lanes drift_x, drift_z;
    Lanes age;
    std::array<const Projectile*, Width> projectile;

    void put(std::size_t lane, const Flyer& flyer) {
        x[lane] = flyer.position.x;
        y[lane] = flyer.position.y;
        z[lane] = flyer.position.z;
        velocity_x[lane] = flyer.velocity.x;
        velocity_y[lane] = flyer.velocity.y;
        velocity_z[lane] = flyer.velocity.z;
        drift_x[lane] = flyer.drift.x;
        drift_z[lane] = flyer.drift.y;
        age[lane] = flyer.age;
        projectile[lane] = flyer.projectile;
    }
};

/// One fourth-order Runge-Kutta step of every position and velocity. Ages stay as they are.
void fly_pack(Pack<pack_width>& pack, const Atmosphere& atmosphere, float seconds);

/// A bullet as it leaves the muzzle along the unit vector `direction`.
[[nodiscard]] Flyer at_muzzle(const Projectile& projectile, const Air& air, Vec3 origin, Vec3 direction, float twist);

/// The same bullet after one step.
[[nodiscard]] Flyer flown_for(const Flyer& flyer, const Atmosphere& atmosphere, float seconds);

struct Plane {
    Vec3 point{0};
    Vec3 normal{0, 0, -1};
    Vec3 velocity{0};
};

/// How long a bullet takes to reach a plane that it crosses within a step of `seconds`, which ends at `end`.
[[nodiscard]] float time_to_plane(const Flyer& start, Vec3 end, const Atmosphere& atmosphere, float seconds,
                                  const Plane& plane);

/// A bullet's step that ends at `end`, and crosses a plane.
struct Approach {
    Flyer start;
    Vec3 end{0};
    Plane plane;
    /// What `arrive` finds: the time to the plane, and the bullet then.
    float time = 0;
    Flyer there;
};

/// Takes from 1 to `pack_width` approaches, side by side.
void arrive(std::span<Approach> approaches, const Atmosphere& atmosphere, float seconds);

/// The cast for a step starts a little behind the bullet, where something that moves toward the shooter may have got
/// to since the last step, but never behind the muzzle or the last contact.
[[nodiscard]] inline Vec3 start_of_cast(Vec3 from, Vec3 to, float clear) {
    constexpr float share_of_step = 0.05F;
    constexpr float least_reach = 0.15F;
    const Vec3 way = to - from;
    const float length = glm::length(way);
    const float wanted = length * share_of_step < least_reach ? least_reach : length * share_of_step;
    const Vec3 start = from - way * ((clear < wanted ? clear : wanted) / length);
    return {length > 0 ? start.x : from.x, length > 0 ? start.y : from.y, length > 0 ? start.z : from.z};
}

[[nodiscard]] inline bool has_expired(Vec3 position, Vec3 velocity, float age) {
    const Vec3 far(std::abs(position.x), std::abs(position.y), std::abs(position.z));
    const bool flies = age < bullet_lifetime &&
                       glm::dot(velocity, velocity) >= least_bullet_speed * least_bullet_speed &&
                       far.x <= farthest_bullet && far.y <= farthest_bullet && far.z <= farthest_bullet;
    return !flies;
}

/// Into how many equal parts a host's step is cut, so that each is short enough to be accurate.
[[nodiscard]] int parts_of_step(float seconds);

}  // namespace enfilade
