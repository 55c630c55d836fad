#pragma once

#include <cmath>
#include <cstdint>

namespace enfilade {

/// A count of a world's fixed steps. Rules do not depend on it: they take the host's time step in seconds.
using Tick = std::int64_t;

/// The same in every world.
inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

/// The whole number of ticks nearest to a duration.
[[nodiscard]] inline Tick to_ticks(double seconds) {
    return std::llround(seconds * ticks_per_second);
}

/// How long so many ticks last.
[[nodiscard]] constexpr double to_seconds(Tick ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

}  // namespace enfilade
