#include "features/hints/hints.hpp"

namespace enfilade {
namespace {

constexpr double farthest = 1e8;

}  // namespace

void GoHint::describe(Fields<GoHint>& fields) {
    fields.call("go", "Walk somewhere: over the level's walkable ground, or with none in a straight line.");
    fields.add("to", &GoHint::to, "A point.").unit(Quantity::length).range(-farthest, farthest);
    fields.add("object", &GoHint::object, "An object, in place of a point.").names("object");
    fields.add("sprint", &GoHint::sprint, "Whether to run.");
    fields.add("pace", &GoHint::pace, "Of full speed.").unit(Quantity::share).range(0.1, 1);
    fields.add("facing", &GoHint::facing, "A direction to look along. It then goes in a straight line.")
        .range(-1e4, 1e4);
    fields.check([](const GoHint& hint, Faults& faults) {
        if (hint.facing == Vec3(0)) {
            faults.push_back({"facing", "a direction cannot be zero"});
        }
    });
}

void UseHint::describe(Fields<UseHint>& fields) {
    fields.call("use", "Walk up to something, and use it. What is gone or is open already is skipped.");
    fields.add("object", &UseHint::object, "What.").names("object").required();
}

void ShootHint::describe(Fields<ShootHint>& fields) {
    fields.call("shoot", "Shoot from here until these targets are down.");
    fields.add("targets", &ShootHint::targets, "In order: each has a `target`, or has `stats`.")
        .names("object")
        .required();
    fields.add("weapon", &ShootHint::weapon, "One that the player carries.").required();
    fields.add("calibre", &ShootHint::calibre, "Unset, or not one that the weapon lists: whatever is loaded.");
}

void StandHint::describe(Fields<StandHint>& fields) {
    fields.call("stand", "Keep to this spot, and come back to it.");
    fields.add("watching", &StandHint::watching, "A point to face. Unset: it looks all round.")
        .unit(Quantity::length)
        .range(-farthest, farthest);
    fields.add("time", &StandHint::time, "For how long. Unset: until the step's `until`.")
        .unit(Quantity::time)
        .range(0, 1e6);
}

void MarkHint::describe(Fields<MarkHint>& fields) {
    fields.call("mark", "Look at something from here, and press Use.");
    fields.add("at", &MarkHint::at, "A point.").unit(Quantity::length).range(-farthest, farthest);
    fields.add("object", &MarkHint::object, "An object, in place of a point.").names("object");
}

void BuildHint::describe(Fields<BuildHint>& fields) {
    fields.call("build", "Walk to a pad and build on it, if it is free and the price can be paid.");
    fields.add("object", &BuildHint::object, "The pad.").names("object").required();
    fields.add("prefab", &BuildHint::prefab, "One that it offers.").required();
}

void ArmHint::describe(Fields<ArmHint>& fields) {
    fields.call("arm", "Set a turret's belt and priorities, on the tablet.");
    fields.add("object", &ArmHint::object, "The turret, or its pad.").names("object").required();
    fields.add("belt", &ArmHint::belt, "Its rounds. Unset: as they are.");
    fields.add("priorities", &ArmHint::priorities, "Unset: nearest first.");
}

void GrabHint::describe(Fields<GrabHint>& fields) {
    fields.call("grab", "Walk up to a prop, and take it with the grabber.");
    fields.add("object", &GrabHint::object, "Which.").names("object").required();
}

void DropHint::describe(Fields<DropHint>& fields) {
    fields.call("drop", "Set down what the grabber holds.");
    fields.add("launch_at", &DropHint::launch_at, "A point to launch it at instead.")
        .unit(Quantity::length)
        .range(-farthest, farthest);
}

void RideHint::describe(Fields<RideHint>& fields) {
    fields.call("ride", "Wait for a moving shadow, and go straight to a point in step with it.");
    fields.add("object", &RideHint::object, "What casts it.").names("object").required();
    fields.add("to", &RideHint::to, "The point.").unit(Quantity::length).range(-farthest, farthest).required();
}

void Hint::describe(Fields<Hint>& fields) {
    fields.call("hint", "One thing for the autopilot to do.");
    fields.add("do", &Hint::action, "What.").inlined();
    fields.add("if", &Hint::conditions, "It is skipped unless all of these hold as it begins.");
    fields.add("until", &Hint::until, "It ends as soon as all of these hold.");
    fields.add("fights", &Hint::fights, "Whether it stops for the enemies that it sees.");
    fields.add("leaves", &Hint::leaves, "Whether it lasts until the player travels. The next step is for a return.");
}

void Reaction::describe(Fields<Reaction>& fields) {
    fields.call("reaction", "Steps that interrupt the others. Meanwhile it fights only those who come close.");
    fields.add("if", &Reaction::conditions, "It begins when all of these hold.").required();
    fields.add("cooldown", &Reaction::cooldown, "From its end until it may begin again.")
        .unit(Quantity::time)
        .range(0, 1e6);
    fields.add("steps", &Reaction::steps, "In order.").required();
}

void Tactics::Preference::describe(Fields<Preference>& fields) {
    fields.call("preference", "A weapon for the autopilot to fight with.");
    fields.add("weapon", &Preference::weapon, "Which.").required().shorthand();
    fields.add("calibre", &Preference::calibre, "Unset: any that it has rounds of.");
    fields.add("within", &Preference::within, "Only up to this distance.").unit(Quantity::length).range(0, 1e4);
}

void Tactics::describe(Fields<Tactics>& fields) {
    fields.call("tactics", "How the autopilot fights.");
    fields.add("within", &Tactics::within, "It leaves alone whoever is farther.").unit(Quantity::length).range(0, 1e4);
    fields.add("weapons", &Tactics::weapons, "It takes the first that suits and has rounds. Empty: any that it has.");
    fields.add("roles", &Tactics::roles, "These come first, in order, unless another is close.");
    fields.add("protects", &Tactics::protects, "Whoever is nearest to this object comes next. Unset: the player.")
        .names("object");
    fields.add("keeps_off", &Tactics::keeps_off, "It backs away from whoever is nearer than this.")
        .unit(Quantity::length)
        .range(0, 100);
    fields.add("limbs", &Tactics::limbs, "It aims at the first of these that is there and in sight.");
}

void Hints::describe(Fields<Hints>& fields) {
    fields.call("autopilot", "How the autopilot plays the level.");
    fields.add("steps", &Hints::steps, "In order.");
    fields.add("reactions", &Hints::reactions, "The first whose conditions hold interrupts the steps.");
    fields.add("fights", &Hints::fights, "Unset: it never fights.");
}

}  // namespace enfilade
