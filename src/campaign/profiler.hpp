#pragma once

#include <array>
#include <string>
#include <vector>

#include "enfilade/world/costs.hpp"

namespace enfilade {

/// Gathers what ticks cost, in seconds of the wall clock.
class Profiler {
public:
    struct Cost {
        std::string name;
        double mean = 0;
        double worst = 0;
    };

    /// Call it once after each tick, with `costs_of(world)`.
    void add(std::span<const SystemCost> costs);

    [[nodiscard]] Tick ticks() const { return ticks_; }
    [[nodiscard]] const Cost& whole() const { return whole_; }
    [[nodiscard]] Cost phase(Phase phase) const;
    /// At most so many of the phase's systems, the dearest first.
    [[nodiscard]] std::vector<Cost> dearest(Phase phase, std::size_t most) const;
    /// How many seconds of play a second simulates. 0 before the first tick.
    [[nodiscard]] double times_real_time() const;

private:
    void charge(Cost& cost, double seconds) const;

    Tick ticks_ = 0;
    Cost whole_;
    std::array<Cost, phase_count> phases_;
    std::vector<std::pair<Phase, Cost>> systems_;
};

/// The same for about the last second of play, so that figures stand still for long enough to be read.
class RecentCosts {
public:
    void add(std::span<const SystemCost> costs);
    [[nodiscard]] const Profiler& shown() const { return last_.ticks() > 0 ? last_ : gathering_; }

private:
    Profiler last_;
    Profiler gathering_;
};

}  // namespace enfilade
