#pragma once

#include "cli/running.hpp"

/// `sim --seeds`.
namespace enfilade {

inline constexpr Tick half_an_hour = Tick{30} * 60 * ticks_per_second;

struct Sweep {
    /// Both are run.
    std::uint64_t first_seed = 1;
    std::uint64_t last_seed = 1;
    Tick ticks = half_an_hour;
    /// How many seeds run at once. Unset: one for each core.
    std::optional<std::uint64_t> threads;
    /// Whether to say why each run that is undecided is so.
    bool explains = false;
};

/// How far the autopilot has got in a level that it has neither won nor lost.
[[nodiscard]] std::string explain_undecided(const Session& session);

/// From "A..B".
Result<Sweep> parse_seeds(std::string_view text);

/// Plays each seed as `sim --seed` would, and prints the results.
Exit run_sweep(const Sweep& sweep, const SessionArguments& arguments, const Context& context);

}  // namespace enfilade
