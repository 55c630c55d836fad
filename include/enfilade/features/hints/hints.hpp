#pragma once

#include "enfilade/features/weapons/weapons.hpp"

/// What a level tells the autopilot. Objects are given by name.
namespace enfilade {

struct GoHint {
    Vec3 to{0};
    bool sprint = false;
    /// It is done only when the player travels to another level.
    bool leaves = false;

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

struct Hint {
    std::variant<GoHint, UseHint, ShootHint> action;

    static void describe(Fields<Hint>& fields);
};

struct Hints {
    std::vector<Hint> steps;

    static void describe(Fields<Hints>& fields);
};

void hints_feature(Registry& registry);

}  // namespace enfilade
