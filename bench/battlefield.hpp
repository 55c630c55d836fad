#pragma once

#include "enfilade/world/playthrough.hpp"

namespace enfilade::bench {

/// The level `stress`, once the armies have met and the air has filled. With more than one copy, the field is wider
/// and holds that many battles, side by side.
Playthrough battle_under_way(int copies, int threads);

/// The same battle, to go on with another number of threads.
Playthrough copy_of(const Playthrough& battle, int threads);

}  // namespace enfilade::bench
