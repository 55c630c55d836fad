#pragma once

#include <span>

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// What one system took in a tick, by the wall clock. It is no part of the state.
struct SystemCost {
    Phase phase = Phase::commands;
    /// The system's, or else "solids" for the physics engine's step and "changes" for a phase's spawns and removals.
    std::string_view name;
    double seconds = 0;
};

/// For arrays with a place for each `Phase`.
inline constexpr std::size_t phase_count = static_cast<std::size_t>(Phase::clean_up) + 1;

/// "level logic".
[[nodiscard]] std::string_view name_of(Phase phase);

/// Of the last tick, in the order in which they ran, which is the same in every tick. Empty before the first.
[[nodiscard]] std::span<const SystemCost> costs_of(const World& world);

}  // namespace enfilade
