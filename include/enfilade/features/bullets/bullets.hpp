#pragma once

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/rules/ballistics/bullets.hpp"

/// Bullets in a world. An `[ammo.name]` has a `Flight` and an `AmmoInfo`, and is seen in flight if it has an
/// `Appearance` or a `Light`; a `[surface.name]` may have a
/// `ResistanceRecipe` and `ImpactEffects`; a level may have `Weather`. `Weather` and `Bullets` are resources.
namespace enfilade {

/// How a kind of round is named and shown.
struct AmmoInfo {
    std::string title;
    Color color{1, 0.75F, 0.35F};
    bool tracer = false;
    std::string note;

    static void describe(Fields<AmmoInfo>& fields);
};

/// What a surface cues when a bullet meets it.
struct ImpactEffects {
    EffectId pierce;
    EffectId ricochet;
    EffectId stop;

    static void describe(Fields<ImpactEffects>& fields);
};

/// Event: one bullet is fired. Emit it in `Phase::fire` or earlier, and it flies in the same tick.
struct Shot {
    AmmoId ammo;
    /// A point known to be outside every solid but the shooter, such as the eye.
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};
    /// The barrel's length for one turn of its rifling: negative for left-handed, 0 for a smooth bore.
    float twist = 0;
    EntityId shooter = EntityId::none;

    static void describe(Fields<Shot>& fields);
};

/// Event: a round that flies straight and takes no time. Emit it in `Phase::fire` or earlier. It pierces, glances and
/// hurts as a bullet of its ammo does at the muzzle.
struct RayShot {
    Shot shot;
    float reach = 100;

    static void describe(Fields<RayShot>& fields);
};

/// Event: a bullet meets a surface, in `Phase::fly`.
struct BulletHit {
    AmmoId ammo;
    EntityId shooter = EntityId::none;
    EntityId entity = EntityId::none;
    Vec3 point{0};
    Vec3 normal{0, 1, 0};
    /// In which the bullet arrived, of unit length.
    Vec3 direction{0, 0, -1};
    SurfaceId surface;
    Impact outcome = Impact::stop;
    float energy_before = 0;
    float energy_after = 0;
    /// Along its path from the muzzle.
    float distance = 0;
    /// As in `RayHit`.
    std::uint32_t part = 0;
    /// The same in every hit of one bullet.
    std::uint64_t bullet = 0;

    static void describe(Fields<BulletHit>& fields);
};

/// What a bullet fired in this tick (or, between ticks, in the next) flies through. Give it to `lead_target`.
[[nodiscard]] Conditions conditions_now(const World& world);
/// The air's velocity, gusts included.
[[nodiscard]] Vec3 wind_now(const World& world);
/// For the solvers, once the content has loaded. The reference must not be empty.
[[nodiscard]] const Projectile& projectile_of(const Content& content, AmmoId ammo);

}  // namespace enfilade
