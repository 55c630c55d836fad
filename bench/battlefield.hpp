#pragma once

#include "enfilade/world/playthrough.hpp"

namespace enfilade::bench {

/// The armies meet after about seven seconds.
inline constexpr int ticks_to_settle = 12 * ticks_per_second;

/// The level `stress`, once the armies have met and the air has filled. With more than one copy, the field is wider
/// and holds that many battles, side by side.
Playthrough battle_under_way(int copies, int threads);

/// The same battle, to go on with another number of threads.
Playthrough copy_of(const Playthrough& battle, int threads);

}  // namespace enfilade::bench
