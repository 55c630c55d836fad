#pragma once

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/weapons/weapons.hpp"

/// What a level tells the autopilot. Objects are given by name.
namespace enfilade {

struct GoHint {
    std::optional<Vec3> to;
    std::string object;
    bool sprint = false;
    /// A share of full speed.
    float pace = 1;
    /// It looks along this direction, and goes in a straight line.
    std::optional<Vec3> facing;

    static void describe(Fields<GoHint>& fields);
};

struct UseHint {
    std::string object;

    static void describe(Fields<UseHint>& fields);
};

struct ShootHint {
    std::vector<std::string> targets;
    WeaponId weapon;
    AmmoId calibre;

    static void describe(Fields<ShootHint>& fields);
};

struct StandHint {
    std::optional<Vec3> watching;
    std::optional<float> time;

    static void describe(Fields<StandHint>& fields);
};

struct MarkHint {
    std::optional<Vec3> at;
    std::string object;

    static void describe(Fields<MarkHint>& fields);
};

struct BuildHint {
    std::string object;
    PrefabId prefab;

    static void describe(Fields<BuildHint>& fields);
};

struct ArmHint {
    /// A turret, or its pad.
    std::string object;
    std::vector<AmmoId> belt;
    /// Empty: nearest first.
    Ref<"priorities"> priorities;

    static void describe(Fields<ArmHint>& fields);
};

struct GrabHint {
    std::string object;

    static void describe(Fields<GrabHint>& fields);
};

struct DropHint {
    std::optional<Vec3> launch_at;

    static void describe(Fields<DropHint>& fields);
};

struct RideHint {
    std::string object;
    Vec3 to{0};

    static void describe(Fields<RideHint>& fields);
};

struct Hint {
    std::variant<GoHint, UseHint, ShootHint, StandHint, MarkHint, BuildHint, ArmHint, GrabHint, DropHint, RideHint>
        action;
    /// It is skipped unless all of these hold as it begins, and ends as soon as all of `until` do.
    std::vector<AnyOf<"condition">> conditions;
    std::vector<AnyOf<"condition">> until;
    bool fights = true;
    /// It is done only when the player travels to another level.
    bool leaves = false;

    static void describe(Fields<Hint>& fields);
};

/// Steps that come before the level's own whenever their conditions hold.
struct Reaction {
    std::vector<AnyOf<"condition">> conditions;
    float cooldown = 5;
    std::vector<Hint> steps;

    static void describe(Fields<Reaction>& fields);
};

/// Whom to fight, and with what.
struct Tactics {
    struct Preference {
        WeaponId weapon;
        AmmoId calibre;
        std::optional<float> within;

        static void describe(Fields<Preference>& fields);
    };

    float within = 40;
    std::vector<Preference> weapons;
    std::vector<RoleId> roles;
    std::string protects;
    float keeps_off = 3;
    std::vector<std::string> limbs;

    static void describe(Fields<Tactics>& fields);
};

struct Hints {
    std::vector<Hint> steps;
    std::vector<Reaction> reactions;
    /// Unset, it never fights.
    std::optional<Tactics> fights;

    static void describe(Fields<Hints>& fields);
};

}  // namespace enfilade
