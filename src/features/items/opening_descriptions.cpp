#include "enfilade/features/items/openings.hpp"

namespace enfilade {

void Opening::describe(Fields<Opening>& fields) {
    fields.call("opening", "How a door or a container opens.");
    fields.add("title", &Opening::title, R"(What its prompt calls it, as in "Open chest".)");
    fields.add("open", &Opening::open, "Whether it is open.");
    fields.add("time", &Opening::time, "How long it takes to open or close.").unit(Quantity::time).range(0.1, 600);
    fields.add("open_cue", &Opening::open_cue, "When it begins to open.");
    fields.add("close_cue", &Opening::close_cue, "When it has shut.");
    fields.add("progress", &Opening::progress, "How far open it is.").range(0, 1).state();
    fields.add("opener", &Opening::opener, "Who last opened it.").state();
}

std::vector<Choice> choices_of(Emptying /*contents*/) {
    return {{"spill", "They pop out as pickups."},
            {"give", "They go to whoever opens it, and what does not fit pops out."},
            {"keep", "They stay, to be transferred."}};
}

void Container::describe(Fields<Container>& fields) {
    fields.call("container", "Opens, and gives up its inventory.");
    fields.add("opening", &Container::opening, "How it opens.").inlined();
    fields.add("contents", &Container::contents, "What becomes of its items as it opens. Creatures always come out.");
    fields.add("lid", &Container::lid, "The part of its model that moves.");
    fields.add("lid_open", &Container::lid_open, "The lid's pose when open.");
}

void Door::describe(Fields<Door>& fields) {
    fields.call("door", "Swings or slides open. It is placed shut.");
    fields.add("opening", &Door::opening, "How it opens.").inlined();
    fields.add("swing", &Door::swing, "How far it turns to the left. Unset: a right angle, unless it slides.")
        .unit(Quantity::angle)
        .range(-180, 180);
    fields.add("hinge", &Door::hinge, "A point of the upright that it turns about, in its own space.")
        .unit(Quantity::length)
        .range(-100, 100);
    fields.add("both_ways", &Door::both_ways, "Whether it swings away from whoever opens it.");
    fields.add("slide", &Door::slide, "How far it moves, in its own space.").unit(Quantity::length).range(-100, 100);
    fields.add("frame", &Door::frame, "A prefab that a level places with it, and that stays still.");
    fields.add("shut", &Door::shut, "Where it stands when shut.").state();
    fields.add("reversed", &Door::reversed, "Whether it swings the other way this time.").state();
}

void Lock::describe(Fields<Lock>& fields) {
    fields.call("lock", "Keeps a door or a container shut.");
    fields.add("key", &Lock::key, "The item that opens it. With none, only the level's logic does.").shorthand();
    fields.add("locked", &Lock::locked, "Whether it is locked.");
    fields.add("unlock_cue", &Lock::unlock_cue, "When it is unlocked.");
    fields.add("locked_cue", &Lock::locked_cue, "When it is tried without its key.");
}

}  // namespace enfilade
