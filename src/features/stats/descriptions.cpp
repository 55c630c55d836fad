#include "enfilade/features/stats/stats.hpp"

namespace enfilade {

std::vector<Choice> choices_of(StatRole /*role*/) {
    return {{"none", "Only what content does with it."},
            {"health", "Damage comes off it."},
            {"armour", "Its value comes off each hit."},
            {"speed", "Its value multiplies its owner's speed."}};
}

void StatInfo::describe(Fields<StatInfo>& fields) {
    fields.call("stat_info", "What a stat is.");
    fields.add("title", &StatInfo::title, "What players see.");
    fields.add("color", &StatInfo::color, "The colour of what stands for it.");
    fields.add("role", &StatInfo::role, "What the kit does with it. At most one stat has each role.");
    fields.add("kills", &StatInfo::kills, "Whether its owner dies when it is empty, unless the owner says otherwise.");
}

void Stats::describe(Fields<Stats>& fields) {
    fields.call("stats", "Its stats, by name. Whatever has any can be hurt, and can die.");
    fields.add("all", &Stats::all, "One that it has: `health = 100`.").inlined();
    fields.add("statuses", &Stats::statuses, "The status effects that are running.").state();
    fields.add("died_at", &Stats::died_at, "When it died.").range(0, 1e15).state();
    fields.add("killer", &Stats::killer, "Who has the credit.").state();
}

void Died::describe(Fields<Died>& fields) {
    fields.call("died", "Something dies or breaks.");
    fields.add("entity", &Died::entity, "What.");
    fields.add("killer", &Died::killer, "Who has the credit.");
    fields.add("types", &Died::types, "Of the last blow.");
    fields.add("direction", &Died::direction, "In which that travelled, if it had one.");
}

}  // namespace enfilade
