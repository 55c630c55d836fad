#include "enfilade/rules/vitals/vitals.hpp"

#include <array>
#include <cmath>

namespace enfilade {
namespace {

double group_seconds(const VitalSigns& signs) {
    return (signs.blinks * static_cast<double>(signs.lit + signs.gap)) - signs.gap + signs.pause;
}

/// One wave of a heartbeat. Times are shares of the beat.
struct HeartWave {
    double at;
    double width;
    double height;
};

/// P, Q, R, S and T.
constexpr std::array<HeartWave, 5> heart_waves{
    {{0.24, 0.03, 0.13}, {0.365, 0.012, -0.14}, {0.4, 0.016, 1}, {0.445, 0.015, -0.36}, {0.66, 0.05, 0.26}}};

}  // namespace

void VitalSigns::describe(Fields<VitalSigns>& fields) {
    fields.call("signs", "How the ring blinks and the heart beats.");
    fields.add("blinks", &VitalSigns::blinks, "In a group. With none, the light is steady.").range(0, 20);
    fields.add("lit", &VitalSigns::lit, "How long a blink lasts.").unit(Quantity::time).range(0.02, 10);
    fields.add("gap", &VitalSigns::gap, "Between two blinks of a group.").unit(Quantity::time).range(0.02, 10);
    fields.add("pause", &VitalSigns::pause, "Between two groups.").unit(Quantity::time).range(0.02, 60);
    fields.add("heart_rate", &VitalSigns::heart_rate, "Beats a minute.").range(10, 300);
    fields.add("strength", &VitalSigns::strength, "The height of the trace.").unit(Quantity::share).range(0, 1);
    fields.add("unevenness", &VitalSigns::unevenness, "How far a beat may come early or late.")
        .unit(Quantity::share)
        .range(0, 0.2);
}

void Vitals::describe(Fields<Vitals>& fields) {
    fields.call("vitals", "The three states of health, and the signs of each.");
    fields.add("fine_from", &Vitals::fine_from, "The least health, out of 100, that is fine.").range(0, 100);
    fields.add("danger_up_to", &Vitals::danger_up_to, "The most health, out of 100, that is danger.").range(0, 100);
    fields.add("fine", &Vitals::fine, "The signs of good health.");
    fields.add("caution", &Vitals::caution, "The signs between the two thresholds.");
    fields.add("danger", &Vitals::danger, "The signs near death.");
    fields.check([](const Vitals& vitals, Faults& faults) {
        if (vitals.danger_up_to >= vitals.fine_from) {
            faults.push_back({"danger_up_to", "must be less than \"fine_from\""});
        }
    });
}

const VitalSigns& Vitals::signs_of(Vitality vitality) const {
    return vitality == Vitality::fine ? fine : (vitality == Vitality::caution ? caution : danger);
}

Vitality vitality_at(const Vitals& vitals, float health) {
    if (health >= vitals.fine_from) {
        return Vitality::fine;
    }
    return health > vitals.danger_up_to ? Vitality::caution : Vitality::danger;
}

float glow_at(const Vitals& vitals, Vitality vitality, double seconds) {
    const VitalSigns& signs = vitals.signs_of(vitality);
    if (signs.blinks == 0) {
        return 1;
    }
    const double within = glm::mod(seconds, group_seconds(signs));
    const double step = signs.lit + signs.gap;
    return within < signs.blinks * step && glm::mod(within, step) < signs.lit ? 1 : 0;
}

float soft_glow_at(const Vitals& vitals, Vitality vitality, double seconds) {
    const VitalSigns& signs = vitals.signs_of(vitality);
    if (signs.blinks == 0) {
        return 1;
    }
    // However short content makes a group, a swell takes a second.
    const auto through = static_cast<float>(glm::fract(seconds / std::max(group_seconds(signs), 1.0)));
    return 0.5F + (0.5F * std::cos(2 * pi * through));
}

float ecg_at(const Vitals& vitals, Vitality vitality, double seconds) {
    const VitalSigns& signs = vitals.signs_of(vitality);
    const double beats = seconds * signs.heart_rate / 60;
    const double beat = std::floor(beats);
    // Steps of the golden angle never fall into a rhythm.
    const double stray = signs.unevenness * std::sin(beat * 2.39996);
    double height = 0;
    for (const HeartWave& wave : heart_waves) {
        const double off = (beats - beat - (0.7 * stray) - wave.at) / wave.width;
        height += wave.height * std::exp(-off * off / 2);
    }
    return static_cast<float>(height * signs.strength * (1 - std::abs(stray)));
}

}  // namespace enfilade
