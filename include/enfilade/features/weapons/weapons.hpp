#pragma once

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/rules/weapons/gun.hpp"
#include "enfilade/rules/weapons/handling.hpp"
#include "enfilade/rules/weapons/melee.hpp"

/// A `[weapon.name]` has a `WeaponInfo`, and may have a `GunAction`, `Handling`, a `Sight`, `WeaponCues` and
/// `HeldModel`. With a `Melee` or a `Grabber` it takes no ammo. An `[ammo.name]` may have `Pellets`. Whoever has an
/// `Arsenal` carries and uses them: the player by `Command`, and anyone else by `Intent`.
namespace enfilade {

using WeaponId = Ref<"weapon">;

/// What a player sees when not aiming through sights.
enum class Crosshair { none, dot, cross, circle };
std::vector<Choice> choices_of(Crosshair crosshair);

/// What every weapon has.
struct WeaponInfo {
    std::string title;
    std::vector<AmmoId> calibres;
    Crosshair crosshair = Crosshair::cross;
    /// As in `Shot`.
    float twist = 0;
    /// What each shot or swing takes from these stats, of someone who has them.
    std::map<Ref<"stat">, float> costs;
    /// It is part of the body, as a bite is, so being disarmed does not take it away.
    bool natural = false;

    static void describe(Fields<WeaponInfo>& fields);
};

/// What a weapon is aimed through, with the distances and magnifications that it can be set to.
struct Sight {
    /// Above the bore.
    float height = 0.04F;
    std::vector<float> zeros{25};
    std::vector<float> zooms{1.2F};
    /// Aiming looks through a scope, with a mil reticle.
    bool scope = false;

    static void describe(Fields<Sight>& fields);
};

/// How a weapon looks in the hands of anyone but the player. The model's marker `grip`, or else its origin, is at the
/// bone, and shots leave from its marker `muzzle`.
struct HeldModel {
    /// Empty for that of the first-person view.
    Ref<"model"> model;
    std::string bone = "right_grip";
    Transform place;

    static void describe(Fields<HeldModel>& fields);
};

/// What is seen and heard as it is used.
struct WeaponCues {
    EffectId fire;
    /// A swing, a draw or a charge begins.
    EffectId wind_up;
    /// Where a blow meets what can be hurt, and anything else.
    EffectId hit;
    EffectId glance;
    /// Between one shot and the next: a bolt or a pump.
    EffectId cycle;
    EffectId dry;
    EffectId reload_start;
    EffectId round_in;
    EffectId reload_end;
    EffectId equip;
    /// A change of zoom, zero or fire mode.
    EffectId adjust;

    static void describe(Fields<WeaponCues>& fields);
};

/// Makes a round several bullets, each with the ammo's flight.
struct Pellets {
    int count = 1;
    float spread = 0;

    static void describe(Fields<Pellets>& fields);
};

/// One weapon that someone has. What is unset, or no longer offered by the weapon, means the first that it lists.
struct Carried {
    WeaponId weapon;
    AmmoId calibre;
    std::optional<float> zero;
    std::optional<float> zoom;
    Gun gun;
    /// That of the `Stack` that it is, in its owner's inventory; 0 if it is built in.
    int serial = 0;

    static void describe(Fields<Carried>& fields);
};

/// A component: the weapons that someone carries.
struct Arsenal {
    std::vector<Carried> weapons;
    /// Counting from 1: the weapon that is wanted, and the one that is in hand (0 for none).
    int chosen = 1;
    int held = 0;
    bool holstered = false;
    /// From 0 to 1: how far the held weapon is out, and how far its sights are up. It fires only when fully out.
    float raised = 0;
    float aim = 0;
    Recoil recoil;
    /// Swung whatever is in hand, and with empty hands.
    WeaponId melee;
    /// Empty between swings.
    WeaponId swinging;
    Swing swing;
    /// Whose model is on its bone.
    WeaponId shown;

    /// Null with empty hands.
    [[nodiscard]] const Carried* in_hand() const;
    [[nodiscard]] Carried* in_hand();

    static void describe(Fields<Arsenal>& fields);
};

/// What a carried weapon is set to.
struct WeaponSetting {
    /// Empty for a melee weapon.
    AmmoId calibre;
    float zero = 0;
    float zoom = 1;
};
/// With what is unset, or no longer offered, filled in.
[[nodiscard]] WeaponSetting setting_of(const Content& content, const Carried& carried);
/// The angle of the bore above the line of sight: what zeroes this calibre at this distance in the world's air.
[[nodiscard]] float bore_elevation(const World& world, const Carried& carried);

/// What each weapon event tells.
struct WeaponUse {
    EntityId by = EntityId::none;
    WeaponId weapon;
    AmmoId calibre;

    static void describe(Fields<WeaponUse>& fields);
};

/// Events. `Fired` comes once for each round, and `Swung` as a swing begins. All have come when `Phase::fire` ends.
template <KindName Name, KindName Doc>
struct WeaponEvent {
    WeaponUse use;

    static void describe(Fields<WeaponEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("use", &WeaponEvent::use, "By whom, and with what.").inlined();
    }
};
using Equipped = WeaponEvent<"equipped", "A weapon is taken out.">;
using Unequipped = WeaponEvent<"unequipped", "A weapon is put away, or lost.">;
using CalibreChanged = WeaponEvent<"calibre_changed", "A gun changes to other ammo.">;
using Fired = WeaponEvent<"fired", "A gun is fired.">;
using Swung = WeaponEvent<"swung", "A melee weapon is swung.">;

/// Event, in `Phase::fire`: a blow meets something, whether or not that can be hurt.
struct Struck {
    EntityId by = EntityId::none;
    WeaponId weapon;
    EntityId entity = EntityId::none;
    Vec3 point{0};
    /// As in `RayHit`.
    std::uint32_t part = 0;

    static void describe(Fields<Struck>& fields);
};

}  // namespace enfilade
