#pragma once

#include "enfilade/content/content.hpp"

namespace enfilade {

/// For a game that has been loaded again: each level takes over the walkable ground that has been baked for its
/// namesake, so that starting it bakes only the tiles that have changed. Results are the same either way.
void keep_baked_ground(const Content& earlier, const Content& later);

}  // namespace enfilade
