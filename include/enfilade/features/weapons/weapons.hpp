#pragma once

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/rules/weapons/gun.hpp"
#include "enfilade/rules/weapons/handling.hpp"

/// A `[weapon.name]` has a `WeaponInfo`, and may have an `Action`, `Handling`, a `Sight` and `WeaponCues`.
/// An `[ammo.name]` may have `Pellets`. A player with an `Arsenal` carries and fires them.
namespace enfilade {

using WeaponId = Ref<"weapon">;

enum class Crosshair { none, dot, cross, circle };
std::vector<Choice> choices_of(Crosshair crosshair);

struct WeaponInfo {
    std::string title;
    std::vector<AmmoId> calibres;
    Crosshair crosshair = Crosshair::cross;
    /// As in `Shot`.
    float twist = 0;

    static void describe(Fields<WeaponInfo>& fields);
};

struct Sight {
    /// Above the bore.
    float height = 0.04F;
    std::vector<float> zeros{25};
    std::vector<float> zooms{1.2F};
    /// Aiming looks through a scope, with a mil reticle.
    bool scope = false;

    static void describe(Fields<Sight>& fields);
};

struct WeaponCues {
    EffectId fire;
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

    /// Null with empty hands.
    [[nodiscard]] const Carried* in_hand() const;
    [[nodiscard]] Carried* in_hand();

    static void describe(Fields<Arsenal>& fields);
};

/// What a carried weapon is set to.
struct WeaponSetting {
    AmmoId calibre;
    float zero = 0;
    float zoom = 1;
};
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

/// Events. `Fired` comes in `Phase::fire`, once for each round, and the others in `Phase::commands`.
template <KindName Name>
struct WeaponEvent {
    WeaponUse use;

    static void describe(Fields<WeaponEvent>& fields) {
        fields.call(Ref<Name>::kind, "Something is done with a weapon.");
        fields.add("use", &WeaponEvent::use, "By whom, and with what.").inlined();
    }
};
using Equipped = WeaponEvent<"equipped">;
using Unequipped = WeaponEvent<"unequipped">;
using CalibreChanged = WeaponEvent<"calibre_changed">;
using Fired = WeaponEvent<"fired">;

void weapons_feature(Registry& registry);

}  // namespace enfilade
