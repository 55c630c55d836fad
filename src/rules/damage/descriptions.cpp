#include "enfilade/rules/damage/damage.hpp"

namespace enfilade {
namespace {

/// What content may write, which leaves room for multipliers.
constexpr double most_written = 1e6;

}  // namespace

std::vector<Choice> choices_of(NumberWeight /*weight*/) {
    return {{"regular", "Thin strokes."}, {"bold", "Thick strokes."}};
}

std::vector<Choice> choices_of(NumberMotion /*motion*/) {
    return {{"rise", "Floats up."},
            {"pop", "Bursts out large, then rises."},
            {"arc", "Is thrown to one side, and falls."},
            {"drip", "Sinks."},
            {"shake", "Trembles as it rises."}};
}

void NumberStyle::describe(Fields<NumberStyle>& fields) {
    fields.call("number",
                "How a damage number looks. Each field comes from the type of the highest priority that sets it.");
    fields.add("color", &NumberStyle::color, "Of its digits.");
    fields.add("size", &NumberStyle::size, "As a multiple of the plain size.").range(0.1, 10);
    fields.add("outline", &NumberStyle::outline, "The colour round its digits.");
    fields.add("weight", &NumberStyle::weight, "Of its strokes.");
    fields.add("lifetime", &NumberStyle::lifetime, "How long it is seen.").unit(Quantity::time).range(0.05, 30);
    fields.add("motion", &NumberStyle::motion, "How it moves.");
}

std::vector<Choice> choices_of(Stacking /*stacking*/) {
    return {{"refresh", "It lasts its whole duration from now."},
            {"extend", "Its duration is added to what is left, up to most_stacks durations."},
            {"stack", "Another runs beside it, up to most_stacks. Then the one nearest its end is refreshed."},
            {"ignore", "Nothing, until it is over."}};
}

void StatusEffect::describe(Fields<StatusEffect>& fields) {
    using enum Quantity;
    fields.call("status", "What a type of damage leaves behind.");
    fields.add("duration", &StatusEffect::duration, "How long it lasts.").unit(time).range(0.01, 3600);
    fields.add("period", &StatusEffect::period, "It pulses at the end of each.").unit(time).range(0.01, 3600);
    fields.add("amount", &StatusEffect::amount, "What each pulse takes.").range(0, most_written);
    fields.add("share", &StatusEffect::share, "Each pulse also takes this share of the wound that began it.")
        .unit(Quantity::share)
        .range(0, 100);
    fields.add("stat", &StatusEffect::stat, "What the pulses come off. Unset: health.");
    fields.add("pace", &StatusEffect::pace, "Multiplies the sufferer's speed.").unit(Quantity::share).range(0, 10);
    fields.add("stacking", &StatusEffect::stacking, "What happens when it is given to someone who has it.");
    fields.add("most_stacks", &StatusEffect::most_stacks, "The limit to stacking or extending.").range(1, 100);
    fields.add("through_armour", &StatusEffect::through_armour, "It takes hold even if armour stopped the whole hit.");
    fields.add("cue", &StatusEffect::cue, "Set off on the sufferer by each pulse.");
    fields.check([](const StatusEffect& effect, Faults& faults) {
        if (effect.period > effect.duration && effect.amount + effect.share > 0) {
            faults.push_back({"period", "must not be longer than the duration, or it would never pulse"});
        }
    });
}

void ActiveStatus::describe(Fields<ActiveStatus>& fields) {
    fields.call("running_status", "A status effect that is running.");
    fields.add("type", &ActiveStatus::type, "The type that it came with.").required();
    fields.add("source", &ActiveStatus::source, "Who gets the credit.");
    fields.add("amount", &ActiveStatus::amount, "What each pulse takes.").range(0, most_damage);
    fields.add("strength", &ActiveStatus::strength, "How much of it got past resistance.").range(0, 101);
    fields.add("left", &ActiveStatus::left, "Until it ends.").unit(Quantity::time).range(0, 1e6);
    fields.add("until_pulse", &ActiveStatus::until_pulse, "Until its next pulse.").unit(Quantity::time).range(0, 1e6);
}

void DamageType::describe(Fields<DamageType>& fields) {
    fields.call("damage_type", "What a flag on damage does.");
    fields.add("title", &DamageType::title, "What players see.");
    fields.add("multiplier", &DamageType::multiplier, "Multiplies the damage, before armour.").range(0, 1000);
    fields.add("skips_armour", &DamageType::skips_armour, "Flat armour takes nothing off it.");
    fields
        .add("when_blocked", &DamageType::when_blocked,
             "It is added to damage of which armour took at least this share.")
        .unit(Quantity::share)
        .range(0, 1);
    fields.add("status", &DamageType::status, "What it leaves behind.");
    fields.add("rider", &DamageType::rider, "Resisting it cuts only what it adds to a hit, and not the whole hit.");
    fields.add("priority", &DamageType::priority, "Its rank in styling a number; the highest wins.").range(-1e6, 1e6);
    fields.add("number", &DamageType::number, "What it sets of a damage number's style.");
}

void Harm::describe(Fields<Harm>& fields) {
    fields.call("damage", "What a hit does.");
    fields.add("amount", &Harm::amount, "How much. For a bullet: with all its muzzle energy.")
        .range(0, most_written)
        .shorthand();
    fields.add("types", &Harm::types, "Those that it always has.");
    fields.add("chances", &Harm::chances, "Those that it may have, each rolled apart from the others.")
        .unit(Quantity::share)
        .range(0, 1);
}

void Defences::describe(Fields<Defences>& fields) {
    fields.call("defences", "What it withstands, by type of damage.");
    fields.add("resistances", &Defences::resistances, "The share that is cut. A negative one is a weakness.")
        .unit(Quantity::share)
        .range(-100, 1);
    fields.add("immunities", &Defences::immunities, "These are cut altogether.");
}

}  // namespace enfilade
