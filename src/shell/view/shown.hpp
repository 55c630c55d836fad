#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// What is unset or unknown is the game's own.
struct RingChoice {
    /// The name of a `ring_material`.
    std::string material;
    std::optional<Color> fine;
    std::optional<Color> caution;
    std::optional<Color> danger;

    static void describe(Fields<RingChoice>& fields);
};

/// What the player has chosen to see. None of it reaches the simulation.
struct Shown {
    bool numbers = true;
    bool gore = true;
    /// From the top of the picture to the bottom.
    float field_of_view = 70 * degree;
    float text_size = 1;
    bool captions = false;
    bool hints = true;
    bool objective_cue = true;
    bool health_indicator = false;
    bool reduced_flashing = false;
    RingChoice ring;

    static void describe(Fields<Shown>& fields);
};

}  // namespace enfilade
