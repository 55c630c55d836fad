#pragma once

#include <deque>

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/presentation/trail.hpp"
#include "enfilade/world/world.hpp"
#include "render/viewer.hpp"

namespace enfilade {

/// Turns the last few ticks' streaks into ribbons.
class Tracers {
public:
    void observe(const World& world);
    /// Each trail is at least as long as its bullet flew in `seconds`, so that a slow frame misses none.
    void compose(Tick tick, float blend, float seconds, const Viewer& viewer, Scene& scene) const;

private:
    /// What a streak leaves if its shooter has a `Trail`.
    struct Wake {
        Tick made = 0;
        Streak streak;
        Trail trail;
    };

    std::deque<std::pair<Tick, Streak>> streaks_;
    std::vector<Wake> wakes_;
};

}  // namespace enfilade
