#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/rules/vitals/vitals.hpp"

/// The ring that tells a player their health.
namespace enfilade {

using RingMaterialId = Ref<"ring_material">;
using RingColorsId = Ref<"ring_colors">;

/// A `[ring_material.name]`.
struct RingMaterial {
    std::string title;
    int order = 0;
    Material band;

    static void describe(Fields<RingMaterial>& fields);
};

/// A `[ring_colors.name]`.
struct RingColors {
    std::string title;
    int order = 0;
    Color fine{0.1F, 0.95F, 0.45F};
    Color caution{1, 0.72F, 0.05F};
    Color danger{1, 0.13F, 0.1F};

    static void describe(Fields<RingColors>& fields);
};

/// It sits on the left hand's marker `thumb_ring`.
struct SmartRing {
    /// Its part `stripe` glows, and its part `band` is of the chosen material.
    ModelId model;
    /// Until the player chooses others.
    RingMaterialId material;
    RingColorsId colors;
    float glow = 1.1F;
    /// How bright it is between blinks, as a share of a blink.
    float ember = 0.3F;
    Vitals vitals;
    /// How it blinks while the sun harms its wearer, in the colour of caution unless that of danger is due.
    VitalSigns in_sun{.blinks = 1, .lit = 0.1F, .pause = 0.1F};

    static void describe(Fields<SmartRing>& fields);
};

}  // namespace enfilade
