#pragma once

#include <deque>

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/world.hpp"
#include "features/presentation/trail.hpp"
#include "render/prospect.hpp"
#include "render/viewer.hpp"

namespace enfilade {

/// Turns the last few ticks' streaks into ribbons.
class Tracers {
public:
    /// Of a tick's streaks, the most remote past these many get no tracer, or leave no wake.
    static constexpr std::size_t most_streaks = 1000;
    static constexpr std::size_t most_new_wakes = 200;
    /// Past this many, the oldest go.
    static constexpr std::size_t most_wakes = 4000;

    void observe(const World& world, const Viewer& viewer, const std::optional<Prospect>& prospect);
    /// Each trail is at least as long as its bullet flew in `seconds`, so that a slow frame misses none.
    void compose(Tick tick, float blend, float seconds, const Viewer& viewer, Scene& scene) const;

private:
    /// What a streak leaves if its shooter has a `Trail`.
    struct Wake {
        Tick made = 0;
        Streak streak;
        Trail trail;
    };

    struct Candidate {
        const Streak* streak = nullptr;
        float remoteness = 0;
    };

    std::vector<Candidate> candidates_;
    std::vector<float> scratch_;
    std::deque<std::pair<Tick, Streak>> streaks_;
    std::vector<Wake> wakes_;
};

}  // namespace enfilade
