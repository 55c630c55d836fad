#pragma once

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/world.hpp"
#include "render/viewer.hpp"

namespace enfilade {

/// Who is shown an effect.
enum class Audience {
    all,
    with_gore,
    without_gore,
};

[[nodiscard]] inline bool is_in(Audience audience, const Viewer& viewer) {
    return audience == Audience::all || viewer.gore == (audience == Audience::with_gore);
}

/// Calls `show(cue, audience)` for each of this tick's cues, and for each that stands in for a gory one. Both are kept,
/// so that turning gore off clears what is already there.
template <class Show>
void each_showing(const World& world, Show show) {
    for (Cue cue : world.events<Cue>()) {
        if (!cue.effect) {
            continue;
        }
        const auto* gore = world.content()[cue.effect].find<Gore>();
        show(cue, gore != nullptr ? Audience::with_gore : Audience::all);
        if (gore != nullptr && gore->instead && world.content()[gore->instead].find<Gore>() == nullptr) {
            cue.effect = gore->instead;
            show(cue, Audience::without_gore);
        }
    }
}

}  // namespace enfilade
