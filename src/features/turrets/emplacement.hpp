#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

/// One turret's parts, and where they are, for the length of one system.
struct Emplacement {
    World& world;
    EntityId entity;
    Turret& turret;
    Scanner& scanner;
    AttitudeControl& attitude;
    Autoloader& autoloader;
    TurretGun& gun;
    const Transform& place;
    /// Null if it has none. What the model lacks is at the origin.
    const Model* model;

    /// Nothing if it is dead, or lacks a part.
    [[nodiscard]] static std::optional<Emplacement> of(World& world, EntityId entity, Turret& turret);

    /// Where a part that hangs from the pitch joint is now, in the model's space.
    [[nodiscard]] Vec3 posed(std::string_view part) const;
    // These are in the world.
    [[nodiscard]] Vec3 muzzle() const { return place.apply(posed(gun.muzzle)); }
    /// The point of the bore's line that is nearest to the pitch joint.
    [[nodiscard]] Vec3 breech() const;
    [[nodiscard]] Vec3 bore() const { return place.rotation * attitude.direction(); }
    /// How far a ray or a laser goes.
    [[nodiscard]] float reach() const { return scanner.range * 1.25F; }

    /// A direction in the world, as the joints know it.
    [[nodiscard]] Vec3 local(Vec3 way) const { return glm::conjugate(place.rotation) * way; }
};

/// The least arc that holds all of a scanner's `arc` that the yaw joint reaches. Nothing if it reaches none.
[[nodiscard]] std::optional<Vec2> shared_arc(Vec2 arc, const Slew& joint);

void check_turret(Preparation& preparation);
/// A preparation step for levels.
void check_placed_guns(Preparation& preparation);

}  // namespace enfilade
