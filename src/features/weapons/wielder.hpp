#pragma once

#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

/// Where an attack starts, and which way it goes.
struct Line {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};
};

/// What the player's command and anyone else's intent both come down to.
struct Orders {
    bool trigger = false;
    bool reload = false;
    bool melee = false;
};

/// Someone and what they carry, for the length of one system. The player and the rest differ only in how they aim.
class Wielder {
public:
    Wielder(World& its_world, EntityId who, Arsenal& carries) : world(its_world), entity(who), arsenal(carries) {}
    virtual ~Wielder() = default;

    World& world;
    EntityId entity;
    Arsenal& arsenal;

    /// Something must be in hand.
    [[nodiscard]] const Definition& weapon() const { return world.content()[arsenal.in_hand()->weapon]; }
    [[nodiscard]] WeaponUse use() const;
    void sound(EffectId WeaponCues::* which) const;
    void sound(WeaponId of, EffectId WeaponCues::* which) const;

    /// Brings out the chosen weapon, or the next that can be used, and ends what can no longer go on.
    void draw_or_stow(const Impairment& impairment) const;
    /// One tick of the swing and of the gun.
    void attack(const Orders& orders) const;
    /// How many uses of a weapon its stats can pay for.
    [[nodiscard]] int can_afford(WeaponId which) const;

protected:
    [[nodiscard]] virtual Line heard_at() const { return stand(); }
    /// Of its blows.
    [[nodiscard]] virtual Line stand() const = 0;
    /// The held weapon's bore, before spread.
    [[nodiscard]] virtual Line bore() const = 0;
    [[nodiscard]] virtual float speed() const = 0;

private:
    void pay_for(WeaponId which) const;
    void work_swing(const Orders& orders) const;
    void work_gun(Carried& carried, const Orders& orders) const;
    void launch(const Line& line, AmmoId round, Random& random) const;
};

}  // namespace enfilade
