#pragma once

#include "enfilade/core/describe.hpp"

/// How health is told without a number: by a light that blinks, and by the trace of a heart.
namespace enfilade {

/// The three bands of health.
enum class Vitality { fine, caution, danger };

/// The signs of one vitality. Blinks come in groups, and each group begins with its first blink.
struct VitalSigns {
    /// In a group. With none, the light is steady.
    int blinks = 0;
    float lit = 0.35F;
    /// Between two blinks of a group.
    float gap = 0.35F;
    /// Between two groups.
    float pause = 2;
    /// Beats a minute.
    float heart_rate = 64;
    /// The height of the trace.
    float strength = 1;
    /// How far a beat may come early or late, as a share of the time between two.
    float unevenness = 0;

    static void describe(Fields<VitalSigns>& fields);
};

/// Where the bands meet, in health from 0 to 100, and the signs of each.
struct Vitals {
    float fine_from = 80;
    float danger_up_to = 30;
    VitalSigns fine;
    VitalSigns caution{.blinks = 2, .heart_rate = 104, .strength = 0.8F, .unevenness = 0.05F};
    VitalSigns danger{4, 0.12F, 0.12F, 1.2F, 152, 0.6F, 0.2F};

    [[nodiscard]] const VitalSigns& signs_of(Vitality vitality) const;

    static void describe(Fields<Vitals>& fields);
};

/// Health runs from 0 to 100.
[[nodiscard]] Vitality vitality_at(const Vitals& vitals, float health);
/// 1 in a blink or when steady, and else 0.
[[nodiscard]] float glow_at(const Vitals& vitals, Vitality vitality, double seconds);
/// For those whom flashes trouble: each group of blinks is one slow swell, from 0 to 1 and back.
[[nodiscard]] float soft_glow_at(const Vitals& vitals, Vitality vitality, double seconds);
/// From about -0.5 to 1, and 0 between beats.
[[nodiscard]] float ecg_at(const Vitals& vitals, Vitality vitality, double seconds);

}  // namespace enfilade
