#pragma once

#include "enfilade/core/ray_cast.hpp"
#include "enfilade/rules/ballistics/flight.hpp"
#include "enfilade/rules/ballistics/resistance.hpp"
#include "enfilade/rules/ballistics/weather.hpp"

namespace enfilade {

/// A bullet expires when it is this old, in seconds, or this slow, or this far from the origin along any axis.
inline constexpr float bullet_lifetime = 30;
inline constexpr float least_bullet_speed = 10;
inline constexpr float farthest_bullet = 1e6F;
/// A bullet stops at the contact that reaches either number.
inline constexpr int most_contacts_per_step = 32;
inline constexpr int most_contacts = 64;

/// The bullets in flight: a row each, in the order of launch. This is all the state that there is.
struct Bullets {
    std::vector<float> x, y, z;
    std::vector<float> velocity_x, velocity_y, velocity_z;
    /// Where spin would carry it in its first second.
    std::vector<float> drift_x, drift_z;
    std::vector<float> age;
    std::vector<float> flown;
    /// How far it has flown since the muzzle or its last contact.
    std::vector<float> clear;
    std::vector<AmmoId> ammo;
    std::vector<Handle> shooter;
    std::vector<Random> random;
    std::vector<std::uint8_t> contacts;
    std::vector<std::uint8_t> ricocheted;
    std::vector<std::uint8_t> traced;
    std::vector<std::uint64_t> tag;

    /// How many are in flight. A row below that is needed by the next two, and rows shift as bullets end.
    [[nodiscard]] std::size_t size() const { return x.size(); }
    [[nodiscard]] Vec3 position(std::size_t row) const { return {x[row], y[row], z[row]}; }
    [[nodiscard]] Vec3 velocity(std::size_t row) const { return {velocity_x[row], velocity_y[row], velocity_z[row]}; }

    static void describe(Fields<Bullets>& fields);
};

/// What bullets fly among. `AmmoId` and `SurfaceId` index the two lists. A bullet whose ammo is not listed vanishes,
/// and a surface that is not listed stops every bullet.
struct Ballistics {
    std::span<const Projectile> ammo;
    std::span<const Resistance> surfaces;
    /// At the start of the step.
    Conditions conditions;
};

/// One shot.
struct Launch {
    AmmoId ammo;
    /// A point known to be outside every solid, such as the eye.
    Vec3 origin{0};
    /// Of any length.
    Vec3 direction{0, 0, -1};
    /// The barrel's length for one turn of its rifling: negative for left-handed, 0 for a smooth bore.
    float twist = 0;
    /// Is not hit until the bullet has ricocheted.
    Handle shooter = 0;
    /// Decides the bullet's deflections. Give each bullet its own.
    Random random;
    /// Whether steps report its path.
    bool traced = false;
    /// The host's own number for it, which its strikes carry.
    std::uint64_t tag = 0;
};

/// Adds a bullet. Returns false, and adds none, if the ammo is not listed or the origin or direction is unusable.
bool launch(Bullets& bullets, const Ballistics& ballistics, const Launch& shot);

/// What a bullet does at a surface.
enum class Impact { pierce, ricochet, stop };
std::vector<Choice> choices_of(Impact impact);

/// A bullet meets a surface.
struct Strike {
    AmmoId ammo;
    Handle shooter = 0;
    Handle handle = 0;
    SurfaceId surface;
    Vec3 point{0};
    Vec3 normal{0, 1, 0};
    /// In which it arrived, of unit length.
    Vec3 direction{0, 0, -1};
    Impact outcome = Impact::stop;
    float energy_before = 0;
    /// Never more than before.
    float energy_after = 0;
    /// Along its path from the muzzle.
    float distance = 0;
    /// The momentum that the bullet lost.
    Vec3 impulse{0};
    /// Where it came out, if it did.
    std::optional<Vec3> exit;
    /// As in `RayHit`, and as in `Launch`.
    std::uint32_t part = 0;
    std::uint64_t tag = 0;
};

/// A straight piece of a traced bullet's path.
struct Trace {
    AmmoId ammo;
    Handle shooter = 0;
    Vec3 from{0};
    Vec3 to{0};
    /// How far it had flown at `from`.
    float flown = 0;
};

/// Steps bullets and holds what the last step reported. It has no state worth saving; keep one so that steady steps
/// allocate nothing.
class BulletStepper {
public:
    /// Moves every bullet on by `seconds`, and removes those that stop or expire. Open flight takes one batch of casts.
    /// A step longer than 1/50 s is taken in equal parts.
    void step(Bullets& bullets, const Ballistics& ballistics, const RayCaster& caster, float seconds);

    /// Each bullet's are in the order in which they happened.
    [[nodiscard]] std::span<const Strike> strikes() const { return strikes_; }
    /// Of the bullets that were launched `traced`. Both spans hold until the next step.
    [[nodiscard]] std::span<const Trace> traces() const { return traces_; }

private:
    void step_once(Bullets& bullets, const Ballistics& ballistics, const RayCaster& caster, float seconds);

    std::vector<Strike> strikes_;
    std::vector<Trace> traces_;
    std::vector<Segment> segments_;
    std::vector<std::optional<RayHit>> hits_;
    std::vector<Vec3> velocities_;
    std::vector<std::size_t> spent_;
};

}  // namespace enfilade
