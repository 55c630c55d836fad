#include "features/presentation/effects.hpp"

namespace enfilade {

std::vector<Choice> choices_of(BurstKind /*kind*/) {
    return {{"sparks", "Bright streaks along their path."},
            {"dust", "Soft puffs that appear at once."},
            {"chips", "Hard fragments that tumble."},
            {"smoke", "Soft puffs that fade in, and curl."}};
}

std::vector<Choice> choices_of(MarkShape /*shape*/) {
    return {{"hole", "A black hole with a torn rim."},
            {"dent", "A splash with a darker middle."},
            {"scuff", "A soft smudge."}};
}

void Burst::describe(Fields<Burst>& fields) {
    fields.call("burst", "Particles thrown along the cue's direction.");
    fields.add("kind", &Burst::kind, "What they look like.");
    fields.add("count", &Burst::count, "How many.").range(1, 500);
    fields.add("speed", &Burst::speed, "Of the fastest.").unit(Quantity::speed).range(0, 1000);
    fields.add("cone", &Burst::cone, "How far from the direction they may go.").unit(Quantity::angle).range(0, 180);
    fields.add("gravity", &Burst::gravity, "As a share of real gravity; below 0 they rise.").range(-10, 10);
    fields.add("drag", &Burst::drag, "How fast air slows them: to a third of their speed in 1/drag seconds.")
        .range(0, 100);
    fields.add("size", &Burst::size, "Across the largest, at first.").unit(Quantity::length).range(0.001, 100);
    fields.add("growth", &Burst::growth, "Their last size over their first.").range(0, 100);
    fields.add("life", &Burst::life, "Of the longest-lived.").unit(Quantity::time).range(0.01, 30);
    fields.add("color", &Burst::color, "Their colour and opacity.");
    fields.add("glow", &Burst::glow, "How strongly they shine; at 0 daylight lights them.").range(0, 100);
    fields.add("least_pixels", &Burst::least_pixels, "Their least size in a picture 1,080 pixels high, at any range.")
        .range(0, 200);
    fields.add("from_hands", &Burst::from_hands, "Whether a viewer who made the cue sees them leave the muzzle.");
}

void Particles::describe(Fields<Particles>& fields) {
    fields.call("particles", "Sparks, dust, chips and smoke.");
    fields.add("bursts", &Particles::bursts, "All go off together.").shorthand();
}

void Flash::describe(Fields<Flash>& fields) {
    fields.call("flash", "A brief light, with a flame.");
    fields.add("color", &Flash::color, "Of both.");
    fields.add("intensity", &Flash::intensity, "The light's brightness; 1 is a room lamp.").range(0, 1000);
    fields.add("range", &Flash::range, "Where the light has faded to nothing.")
        .unit(Quantity::length)
        .range(0.01, 1000);
    fields.add("size", &Flash::size, "Across the flame; 0 for none.").unit(Quantity::length).range(0, 100);
    fields.add("length", &Flash::length, "How far the flame reaches along the cue's direction.")
        .unit(Quantity::length)
        .range(0, 100);
    fields.add("life", &Flash::life, "How long it lasts; at least one frame shows it.")
        .unit(Quantity::time)
        .range(0.01, 10);
    fields.add("least_pixels", &Flash::least_pixels, "The flame's least size in a picture 1,080 pixels high.")
        .range(0, 200);
}

void ImpactMark::describe(Fields<ImpactMark>& fields) {
    fields.call("mark", "A mark that stays on what was hit, and moves with it.");
    fields.add("shape", &ImpactMark::shape, "What it looks like.");
    fields.add("size", &ImpactMark::size, "Across.").unit(Quantity::length).range(0.001, 20);
    fields.add("color", &ImpactMark::color, "Its colour and opacity.");
    fields.add("life", &ImpactMark::life, "How long it stays, unless newer ones push it out.")
        .unit(Quantity::time)
        .range(0.1, 86400);
}

void Gore::describe(Fields<Gore>& fields) {
    fields.call("gore", "Hides its particles, flash and mark from a player who has turned gore off.");
    fields.add("instead", &Gore::instead, "The effect whose own are shown in their place.");
}

}  // namespace enfilade
