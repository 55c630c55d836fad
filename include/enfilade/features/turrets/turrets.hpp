#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/targeting/targeting.hpp"
#include "enfilade/rules/turrets/controller.hpp"

/// A turret is an entity with a `Turret`, a `Scanner`, an `AttitudeControl`, an `Autoloader` and a `TurretGun`. It may
/// have a `Trail`, a `SpinUp` and a `LaserSight`. A system may change the belt and the priorities at any time.
namespace enfilade {

/// The controller. It narrows its scanner to what its joints can reach.
struct Turret {
    std::string title;
    std::string note;
    /// Parts of the model: the second hangs from the first.
    std::string yaw_part = "yaw";
    std::string pitch_part = "pitch";
    /// With nothing to shoot at, it looks this far to each side of where it last aimed.
    float sweep = 20 * degree;

    /// `none` if it has none. The subtarget is empty for the target's origin.
    EntityId target = EntityId::none;
    std::string subtarget;
    /// It has left its scanner's target for another, until the line to that one is clear of friends.
    bool diverted = false;
    /// Ticks for which it has had no target, and for which a friend has been in the way.
    Tick idle = 0;
    Tick hindered = 0;
    /// The middle of its sweep.
    float bearing = 0;

    static void describe(Fields<Turret>& fields);
};

/// Whether a gun emits a `Shot` or a `RayShot`.
enum class Delivery { bullets, ray };
std::vector<Choice> choices_of(Delivery delivery);

/// Fires what the turret's `Autoloader` draws.
struct TurretGun {
    Delivery fires = Delivery::bullets;
    float spread = 0;
    EffectId cue;
    /// Parts of the model, which hang from the turret's `pitch_part`. `barrel` may be empty.
    std::string muzzle = "muzzle";
    std::string barrel;
    /// How far the barrel is thrown back, and how long it takes to return.
    float recoil = 0.1F;
    float recovery = 0.2F;
    /// From 1 at a shot to 0.
    float kick = 0;

    static void describe(Fields<TurretGun>& fields);
};

/// Its turret fires only while the rotor is at full speed.
struct SpinUp {
    Rotor rotor;
    /// Of the model, or empty.
    std::string part;
    /// A loop, which rises with the speed. It takes the entity's `SoundEmitter`.
    SoundId sound;

    static void describe(Fields<SpinUp>& fields);
};

/// Shows where the gun points. It takes the entity's `Beam`.
struct LaserSight {
    /// Of the model; empty for the muzzle.
    std::string part;
    Color color{1, 0.1F, 0.08F};
    float width = 0.02F;

    static void describe(Fields<LaserSight>& fields);
};

/// Event, in `Phase::fire`.
struct TurretFired {
    EntityId turret = EntityId::none;
    AmmoId ammo;
    EntityId target = EntityId::none;
    std::string subtarget;

    static void describe(Fields<TurretFired>& fields);
};

}  // namespace enfilade
