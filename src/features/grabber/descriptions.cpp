#include "features/grabber/parts.hpp"

namespace enfilade {

void Grabber::describe(Fields<Grabber>& fields) {
    using enum Quantity;
    fields.call("grabber", "Lets a player pick up loose bodies with it. It takes no ammo.");
    fields.add("range", &Grabber::range, "From the eye.").unit(length).range(0.5, 10);
    fields.add("most_mass", &Grabber::most_mass, "The heaviest that it lifts.").unit(mass).range(0.001, 1e7);
    fields.add("gap", &Grabber::gap, "From the eye to the near side of what it holds.").unit(length).range(0.3, 5);
    fields.add("impulse", &Grabber::impulse, "What a launch gives, in N·s.").range(0, 1e8);
    fields.add("snag", &Grabber::snag, "What is held this far from its place for half a second is dropped.")
        .unit(length)
        .range(0.1, 5);
    fields.add("laden_pace", &Grabber::laden_pace, "What the greatest load leaves of its holder's speed stat.")
        .unit(share)
        .range(0.05, 1);
    fields.add("damage", &Grabber::damage, "To each that a launched prop meets at speed.");
    fields.add("tether", &Grabber::tether, "The colour of the threads that its holder sees between it and the prop.");
    fields.add("grab_cue", &Grabber::grab_cue, "As it takes hold.");
    fields.add("drop_cue", &Grabber::drop_cue, "As it lets go.");
    fields.add("launch_cue", &Grabber::launch_cue, "As it launches.");
    fields.add("refuse_cue", &Grabber::refuse_cue, "When the trigger finds nothing that it can take.");
}

void Grabbable::describe(Fields<Grabbable>& fields) {
    fields.call("grabbable", "How a grabber treats it. Any loose body can be grabbed without this.");
    fields.add("enabled", &Grabbable::enabled, "Whether it can be grabbed.").shorthand();
    fields.add("upright", &Grabbable::upright, "It does not tip with the view, so it can be set down standing.");
}

void Grasp::describe(Fields<Grasp>& fields) {
    fields.call("grasp", "What a player does with a grabber.");
    fields.add("held", &Grasp::held, "What it holds.");
    fields.add("within_reach", &Grasp::within_reach, "What it would take now.");
    fields.add("ticks", &Grasp::ticks, "Since it took hold.").range(0, 1e15);
    fields.add("snagged", &Grasp::snagged, "Since the prop was last near its place.").range(0, 1e15);
    fields.add("trigger", &Grasp::trigger, "Whether that was held in the last tick.");
}

void Handled::describe(Fields<Handled>& fields) {
    fields.call("handled", "A grabber has made those who walk pass through it.");
    fields.add("was_solid", &Handled::was_solid, "Whether it stopped them before.");
}

void Hurled::describe(Fields<Hurled>& fields) {
    fields.call("hurled", "A grabber has launched it.");
    fields.add("by", &Hurled::by, "Whose.");
    fields.add("damage", &Hurled::damage, "What it does to each that it meets.");
    fields.add("struck", &Hurled::struck, "Those that it has met.");
}

}  // namespace enfilade
