#include "enfilade/features/turrets/turrets.hpp"

namespace enfilade {

void Turret::describe(Fields<Turret>& fields) {
    fields.call("turret", "Coordinates a scanner, an attitude, an autoloader and a turret_gun.");
    fields.add("title", &Turret::title, "What players see.");
    fields.add("note", &Turret::note, "A line on what it is good for.");
    fields.add("yaw_part", &Turret::yaw_part, "The part of the model that turns.");
    fields.add("pitch_part", &Turret::pitch_part, "The part that lifts, which hangs from the one that turns.");
    fields.add("sweep", &Turret::sweep, "With no target, it looks this far to each side of where it last aimed.")
        .unit(Quantity::angle)
        .range(0, 180);
    fields.add("target", &Turret::target, "What it aims at.").state();
    fields.add("subtarget", &Turret::subtarget, "Where on that.").state();
    fields.add("diverted", &Turret::diverted, "It has left its scanner's target, which a friend masks.").state();
    fields.add("idle", &Turret::idle, "Ticks with no target.").range(0, 2e15).state();
    fields.add("hindered", &Turret::hindered, "Ticks with a friend in the way.").range(0, 2e15).state();
    fields.add("bearing", &Turret::bearing, "The middle of its sweep.").unit(Quantity::angle).range(-361, 361).state();
}

std::vector<Choice> choices_of(Delivery /*delivery*/) {
    return {{"bullets", "Simulated bullets, which it leads."},
            {"ray", "Rounds that fly straight and arrive at once, a little beyond the scanner's range at most."}};
}

void TurretGun::describe(Fields<TurretGun>& fields) {
    fields.call("turret_gun", "Fires what a turret's autoloader draws.");
    fields.add("fires", &TurretGun::fires, "How its rounds get there.");
    fields.add("spread", &TurretGun::spread, "The most that a round strays.").unit(Quantity::angle).range(0, 45);
    fields.add("cue", &TurretGun::cue, "At the muzzle, with each shot.");
    fields.add("muzzle", &TurretGun::muzzle, "The part of the model from which rounds leave.");
    fields.add("barrel", &TurretGun::barrel, "The part that a shot throws back, if any.");
    fields.add("recoil", &TurretGun::recoil, "How far.").unit(Quantity::length).range(0, 10);
    fields.add("recovery", &TurretGun::recovery, "How long it takes to return.").unit(Quantity::time).range(0.01, 60);
    fields.add("kick", &TurretGun::kick, "How much of the return is left.").range(0, 1).state();
}

void SpinUp::describe(Fields<SpinUp>& fields) {
    fields.call("spin_up", "A turret's barrels must spin at full speed before it fires.");
    fields.add("rotor", &SpinUp::rotor, "How they spin.").inlined();
    fields.add("part", &SpinUp::part, "The part of the model that spins, if any.");
    fields.add("sound", &SpinUp::sound, "A loop that rises with their speed.");
}

void LaserSight::describe(Fields<LaserSight>& fields) {
    fields.call("laser_sight", "A beam that shows where a turret's gun points, and is faint while it has no target.");
    fields.add("part", &LaserSight::part, "The part of the model that it comes from. Unset: the muzzle.");
    fields.add("color", &LaserSight::color, "Of the beam.");
    fields.add("width", &LaserSight::width, "Of the beam.").unit(Quantity::length).range(0, 1);
}

void TurretFired::describe(Fields<TurretFired>& fields) {
    fields.call("turret_fired", "A turret fires a round.");
    fields.add("turret", &TurretFired::turret, "Which.");
    fields.add("ammo", &TurretFired::ammo, "What it drew.");
    fields.add("target", &TurretFired::target, "At what.");
    fields.add("subtarget", &TurretFired::subtarget, "Where on that.");
}

}  // namespace enfilade
