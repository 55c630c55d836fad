#pragma once

#include "enfilade/world/feature.hpp"
#include "features/presentation/controls.hpp"

/// Words that help a player along. No system reads them.
namespace enfilade {

/// A part of a sound: its name, for a player who cannot hear it.
struct Caption {
    std::string text;

    static void describe(Fields<Caption>& fields);
};

enum class TipOccasion { always, walking, low_on_rounds, hurt, scope_in_hand, scope_at_eye, dark, objective };
std::vector<Choice> choices_of(TipOccasion occasion);

/// A `[tip.name]`: it teaches a control, in any level, until the player has used that.
struct Tip {
    std::string text;
    TipOccasion when = TipOccasion::always;
    float after = 1;
    std::vector<Control> done_by;
    /// Otherwise a use counts only on its occasion.
    bool at_any_time = true;

    static void describe(Fields<Tip>& fields);
};

/// Part of `presentation_feature`, after the sounds.
void add_advice(Registry& registry);

}  // namespace enfilade
