#pragma once

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

/// All that moves smoothly in a player's view, at one time. A number with no comment runs from 0 to 1.
struct Moment {
    Tick tick = -1;
    EntityId player = EntityId::none;
    WeaponId weapon;

    Vec3 eye{0};
    Vec3 feet{0};
    /// Yaw and pitch, and what recoil adds to them.
    Vec2 look{0};
    Vec2 kick{0};
    /// The yaw and pitch by which the hands trail a turn.
    Vec2 sway{0};

    /// Over the ground, in the world's axes, as a share of walking speed.
    Vec3 travel{0};
    /// As in `Stance`.
    float stride = 0;
    float crouch = 0;
    float sprint = 0;
    float airborne = 0;
    /// The hands hang on a spring: how far they are below their place, and how fast they sink.
    float dip = 0;
    float dip_speed = 0;
    /// In m/s.
    float climb = 0;

    float empty_handed = 0;
    float raised = 0;
    float aim = 0;
    /// The sight's magnification.
    float zoom = 1;
    /// The half angle of the cone that the next shot falls in, pellets included.
    float spread = 0;
    /// What is left of the last shot's blow, and of the markers of the last hit and the last kill.
    float jolt = 0;
    float hit = 0;
    float kill = 0;
    /// How far it is from one shot to the next, and through loading a magazine or round.
    float cycle = 1;
    float reload = 0;
    /// How far the weapon is turned to be loaded.
    float loading = 0;
    /// How far a bow is drawn, a spell charged or a grabber closed.
    float wound = 0;
    /// What is being swung, if anything, and how far: its blow lands at a half.
    WeaponId swinging;
    float swing = 0;

    /// How far the dead player has sunk to the ground.
    float fallen = 0;
};

/// The player as the world has them, with every motion settled.
[[nodiscard]] Moment first_moment(const World& world, EntityId player);
/// The world is one tick on from `last`.
[[nodiscard]] Moment next_moment(const World& world, const Moment& last);
[[nodiscard]] Moment between(const Moment& before, const Moment& after, float blend);

/// From 0 to 1, starting and ending gently.
[[nodiscard]] inline float eased(float share) {
    return glm::smoothstep(0.0F, 1.0F, share);
}

/// What the player holds, or null.
[[nodiscard]] const Carried* carried_by(const World& world, EntityId player);

}  // namespace enfilade
