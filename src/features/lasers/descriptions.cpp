#include "features/lasers/lasers.hpp"

namespace enfilade {

std::vector<Choice> choices_of(LaserPhase /*phase*/) {
    return {{"idle", "It is ready."},
            {"tracking", "Its line follows the target."},
            {"locked", "Its line holds still."},
            {"firing", "Its beam is seen."},
            {"resting", "It cannot begin again yet."}};
}

void LaserLine::describe(Fields<LaserLine>& fields) {
    fields.call("laser_line", "How a laser looks in one phase.");
    fields.add("color", &LaserLine::color, "Its colour.").shorthand();
    fields.add("width", &LaserLine::width, "How wide it is drawn.").unit(Quantity::length).range(0.001, 5);
}

void Laser::describe(Fields<Laser>& fields) {
    using enum Quantity;
    fields.call("laser", "Tracks a target with a line, holds that still for a moment, and then fires along it.");
    fields.add("muzzle", &Laser::muzzle, "A part of its model. Unset: its middle.");
    fields.add("reach", &Laser::reach, "How far it carries.").unit(length).range(1, 5000);
    fields.add("tracks_for", &Laser::tracks_for, "How long it follows its target.").unit(time).range(0.02, 60);
    fields.add("holds_for", &Laser::holds_for, "How long it then holds still.").unit(time).range(0.02, 60);
    fields.add("fires_for", &Laser::fires_for, "How long the beam is seen. It hurts as it begins.")
        .unit(time)
        .range(0.02, 60);
    fields.add("rests_for", &Laser::rests_for, "Before it may begin again.").unit(time).range(0.02, 3600);
    fields.add("damage", &Laser::damage, "To the first thing in its way.").required();
    fields.add("tracking", &Laser::tracking, "Its line then.");
    fields.add("locked", &Laser::locked, "Its line then.");
    fields.add("firing", &Laser::firing, "Its beam, which thins to nothing.");
    fields.add("hum_volume", &Laser::hum_volume, "Of its object's sound, fully charged.").range(0, 1);
    fields.add("hum_pitch", &Laser::hum_pitch, "Of its object's sound, fully charged.").range(0.25, 4);
    fields.add("lock_cue", &Laser::lock_cue, "As it stops tracking.");
    fields.add("fire_cue", &Laser::fire_cue, "At the muzzle.");
    fields.add("hit_cue", &Laser::hit_cue, "Where the beam ends.");
    fields.add("phase", &Laser::phase, "What it is doing.").state();
    fields.add("ticks", &Laser::ticks, "For how long.").range(0, 1e9).state();
    fields.add("target", &Laser::target, "At whom.").state();
    fields.add("from", &Laser::from, "Where its line starts.").state();
    fields.add("direction", &Laser::direction, "Which way that goes.").range(-2, 2).state();
}

void LaserFired::describe(Fields<LaserFired>& fields) {
    fields.call("laser_fired", "A laser fires.");
    fields.add("entity", &LaserFired::entity, "Whose.");
    fields.add("hit", &LaserFired::hit, "The first thing in its way.");
}

}  // namespace enfilade
