#pragma once

#include <span>

#include "enfilade/core/describe.hpp"

namespace enfilade {

using AmmoId = Ref<"ammo">;

/// `none` feels neither air nor wind. `g3` and `g4` are here only to be refused with a reason.
enum class DragModel { g1, g2, g5, g6, g7, g8, gi, gs, ra4, custom, none, g3, g4 };
std::vector<Choice> choices_of(DragModel model);

/// The published points of a standard model, each a Mach number and a drag coefficient. Empty for the others.
[[nodiscard]] std::vector<Vec2> standard_drag(DragModel model);

/// The limits of a custom table.
inline constexpr float highest_mach = 20;
inline constexpr float highest_drag_coefficient = 5;

/// How one kind of bullet flies.
struct Flight {
    DragModel drag = DragModel::g1;
    /// In lb/in². A custom table without it is taken to be the bullet's own.
    std::optional<float> bc;
    float mass = 0.01F;
    float muzzle_velocity = 800;
    /// Spin drift needs both; 0 is unknown.
    float diameter = 0;
    float length = 0;
    /// For `DragModel::custom`: Mach numbers, rising, each with its drag coefficient.
    std::vector<Vec2> drag_table;
    /// The share of gravity that it feels.
    float gravity = 1;
    /// It neither pierces nor ricochets.
    bool stops_at_contact = false;

    static void describe(Fields<Flight>& fields);
};

/// A `Flight` made ready to fly. Make one for each kind of bullet, once.
class Projectile {
public:
    /// Every Mach number in a standard table falls on this grid.
    static constexpr float points_per_mach = 200;

    /// Fails with the first fault of the flight.
    static Result<Projectile> from(const Flight& flight);

    /// As it was given.
    [[nodiscard]] const Flight& flight() const { return flight_; }
    /// In joules.
    [[nodiscard]] float energy_at(float speed) const { return flight_.mass * speed * speed / 2; }
    /// Deceleration over air density and squared airspeed, from Mach 0 up. The last point is repeated once.
    [[nodiscard]] std::span<const float> drag() const { return drag_; }

private:
    explicit Projectile(const Flight& flight);

    Flight flight_;
    std::vector<float> drag_;
};

}  // namespace enfilade
