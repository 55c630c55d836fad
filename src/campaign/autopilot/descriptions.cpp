#include "enfilade/campaign/autopilot.hpp"

namespace enfilade {
namespace {

constexpr std::string_view name_in_saves = "autopilot";
constexpr double most = 1e9;

}  // namespace

void Autopilot::store_in(Beside& beside) const {
    beside[std::string(name_in_saves)] = to_bytes(*this);
}

Result<Autopilot> Autopilot::from(const Beside& beside) {
    const auto found = beside.find(std::string(name_in_saves));
    return found == beside.end() ? Result<Autopilot>() : from_bytes<Autopilot>(found->second);
}

void Autopilot::Place::describe(Fields<Place>& fields) {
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

void Autopilot::Fight::describe(Fields<Fight>& fields) {
    fields.call("fight", "Whom the autopilot is fighting.");
    fields.add("enemy", &Fight::enemy, "Who.");
    fields.add("limb", &Fight::limb, "What it aims at.");
    fields.add("error", &Fight::error, "How far off its next shot will be.").range(-10, 10);
    fields.add("health", &Fight::health, "What it had in the last tick.");
    fields.add("alarmed_until", &Fight::alarmed_until, "Until when it looks all round.");
}

void Autopilot::describe(Fields<Autopilot>& fields) {
    fields.call("autopilot", "How far the autopilot has got.");
    fields.add("place", &Autopilot::place, "In the level's steps.");
    fields.add("reaction", &Autopilot::reaction, "The one that it is following.").range(0, most);
    fields.add("reacting", &Autopilot::reacting, "Its place in that.");
    fields.add("reacts_from", &Autopilot::reacts_from, "When each reaction may begin again.");
    fields.add("fight", &Autopilot::fight, "Whom it is fighting.");
    fields.add("hold_until", &Autopilot::hold_until, "When it may fire again.");
    fields.add("stuck_for", &Autopilot::stuck_for, "For how many ticks it has got nowhere.").range(0, most);
    fields.add("stuck_at", &Autopilot::stuck_at, "Where.");
    fields.add("level", &Autopilot::level, "The level whose hints it is following.");
    fields.add("steps_elsewhere", &Autopilot::steps_elsewhere, "Its step in each level that it has left.")
        .range(0, most);
}

}  // namespace enfilade
