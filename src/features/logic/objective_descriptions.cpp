#include "enfilade/features/logic/objectives.hpp"

namespace enfilade {

std::vector<Choice> choices_of(ObjectiveState /*state*/) {
    return {{"hidden", "The player has not been told of it."},
            {"active", "It is to be done."},
            {"done", "It has been achieved."},
            {"failed", "It can no longer be done."}};
}

void Objective::describe(Fields<Objective>& fields) {
    fields.call("objective", "Something that the player is asked to do.");
    fields.add("title", &Objective::title, "What the player reads.").required().shorthand();
    fields.add("state", &Objective::state, "As it begins.");
    fields.add("optional", &Objective::optional, "Whether it can fail without losing the level.");
    fields.add("needs", &Objective::needs, "It fails if one of these dies or is removed before it is done.")
        .names("object");
    fields.add("failure", &Objective::failure, "What the player reads if it loses the level.");
    fields.add("counter", &Objective::counter, "It counts this.").names("counter");
    fields.add("spawners", &Objective::spawners, "It counts the dead of these.").names("spawner");
    fields.add("goal", &Objective::goal, "It is done at this count. Unset: all that the spawners are to make.")
        .range(1, largest_count);
    fields.add("at", &Objective::at, "The objects to make for. The player is shown the nearest.").names("object");
    fields.check([](const Objective& objective, Faults& faults) {
        if (!objective.counter.empty() && !objective.goal) {
            faults.push_back({"counter", "needs a goal beside it"});
        } else if (objective.goal && objective.counter.empty() && objective.spawners.empty()) {
            faults.push_back({"goal", "needs a counter or spawners to count"});
        }
    });
}

void Objectives::describe(Fields<Objectives>& fields) {
    fields.call("objectives", "What the player is asked to do. They travel with the player.");
    fields.add("all", &Objectives::all, "One objective, which rules know by this name.").inlined();
}

void Briefing::Entry::describe(Fields<Entry>& fields) {
    fields.call("briefing_entry", "How an objective stands.");
    fields.add("name", &Entry::name, "Which.");
    fields.add("title", &Entry::title, "What the player reads.");
    fields.add("state", &Entry::state, "How far it has come.");
    fields.add("count", &Entry::count, "What it has counted.");
    fields.add("goal", &Entry::goal, "What it counts to; 0 if it counts nothing.");
    fields.add("used", &Entry::used, "Those of its objects that have been used.");
}

void Briefing::describe(Fields<Briefing>& fields) {
    fields.call("briefing", "Every objective that the player has met.");
    fields.add("entries", &Briefing::entries, "In the order in which they were revealed.").state();
}

void ObjectiveChanged::describe(Fields<ObjectiveChanged>& fields) {
    fields.call("objective_changed", "An objective has a new state.");
    fields.add("name", &ObjectiveChanged::name, "Which.");
    fields.add("state", &ObjectiveChanged::state, "What it is now.");
}

}  // namespace enfilade
