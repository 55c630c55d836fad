#include "campaign/autopilot/memory.hpp"

namespace enfilade {
namespace {

constexpr double most = 1e9;

}  // namespace

void PilotMemory::Place::describe(Fields<Place>& fields) {
    fields.call("place", "How far the autopilot has got in a list of steps.");
    fields.add("step", &Place::step, "The hint that it is following.").range(0, most);
    fields.add("targets_done", &Place::targets_done, "How many of its targets have gone down.").range(0, most);
    fields.add("began", &Place::began, "When it began.").range(0, 1e15);
    fields.add("post", &Place::post, "Where it began.");
    fields.add("waits", &Place::waits, "Whether it is done, and waits for travel.");
    fields.add("tablet_ticks", &Place::tablet_ticks, "How long it has spent on the tablet for this step.")
        .range(0, most);
    fields.add("riding", &Place::riding, "Whether the shadow that it waited for has come.");
}

void PilotMemory::Fight::describe(Fields<Fight>& fields) {
    fields.call("fight", "Whom the autopilot is fighting.");
    fields.add("enemy", &Fight::enemy, "Who.");
    fields.add("limb", &Fight::limb, "What it aims at.");
    fields.add("error", &Fight::error, "How far off its next shot will be.").range(-10, 10);
    fields.add("health", &Fight::health, "What it had in the last tick.");
    fields.add("alarmed_until", &Fight::alarmed_until, "Until when it looks all round.");
}

void PilotMemory::describe(Fields<PilotMemory>& fields) {
    fields.call("autopilot", "How far the autopilot has got.");
    fields.add("place", &PilotMemory::place, "In the level's steps.");
    fields.add("reaction", &PilotMemory::reaction, "The one that it is following.").range(0, most);
    fields.add("reacting", &PilotMemory::reacting, "Its place in that.");
    fields.add("reacts_from", &PilotMemory::reacts_from, "When each reaction may begin again.");
    fields.add("fight", &PilotMemory::fight, "Whom it is fighting.");
    fields.add("hold_until", &PilotMemory::hold_until, "When it may fire again.");
    fields.add("stuck_for", &PilotMemory::stuck_for, "For how many ticks it has got nowhere.").range(0, most);
    fields.add("stuck_at", &PilotMemory::stuck_at, "Where.");
    fields.add("level", &PilotMemory::level, "The level whose hints it is following.");
    fields.add("steps_elsewhere", &PilotMemory::steps_elsewhere, "Its step in each level that it has left.")
        .range(0, most);
}

}  // namespace enfilade
