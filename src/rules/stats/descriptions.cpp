#include "core/text.hpp"
#include "enfilade/rules/stats/stats.hpp"

namespace enfilade {

std::vector<Choice> choices_of(Aspect /*aspect*/) {
    return {
        {"value", "What the stat reads, within its bounds."}, {"max", "Its maximum."}, {"regen", "Its regeneration."}};
}

void Modifier::describe(Fields<Modifier>& fields) {
    fields.call("modifier", "Changes how a stat reads for a while, and leaves nothing behind.");
    fields.add("name", &Modifier::name, "One with a name replaces any that has the same. The others add up.");
    fields.add("aspect", &Modifier::aspect, "What it changes.");
    fields.add("times", &Modifier::times, "Multiplies it.").range(0, 1000);
    fields.add("add", &Modifier::add, "Is added after that.").range(-largest_amount, largest_amount);
    fields.add("duration", &Modifier::duration, "How long it lasts.").unit(Quantity::time).range(0, 1e9);
}

void Stat::describe(Fields<Stat>& fields) {
    fields.call("stat", "A value between two bounds.");
    fields.add("min", &Stat::min, "At this it is empty.").range(-largest_amount, largest_amount);
    fields.add("max", &Stat::max, "At this it is full.").range(-largest_amount, largest_amount).shorthand();
    fields.add("value", &Stat::value, "What it holds. Unset: it is full.").range(-largest_amount, largest_amount);
    fields.add("regen", &Stat::regen, "What it gains each second; a negative rate drains it.").range(-1e6, 1e6);
    fields.add("regen_delay", &Stat::regen_delay, "After each loss, it gains nothing for this long.")
        .unit(Quantity::time)
        .range(0, 3600);
    fields.add("kills", &Stat::kills, "Whether its owner dies when it is empty. Unset: as the [stat] says.");
    fields.add("modifiers", &Stat::modifiers, "Those that are running.");
    fields.add("resting", &Stat::resting, "What is left of the delay.").unit(Quantity::time).range(0, 3600).state();
    fields.check([](const Stat& stat, Faults& faults) {
        if (stat.min > stat.max) {
            faults.push_back({"min", "is " + number_text(stat.min) + ", above the max of " + number_text(stat.max)});
        } else if (stat.modifiers.empty() && stat.value && (*stat.value < stat.min || *stat.value > stat.max)) {
            faults.push_back({"value", "must be from " + number_text(stat.min) + " to " + number_text(stat.max) +
                                           ", not " + number_text(*stat.value)});
        }
    });
}

}  // namespace enfilade
