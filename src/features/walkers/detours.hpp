#pragma once

#include "enfilade/features/walkers/walkers.hpp"
#include "features/walkers/clutter.hpp"

/// Getting one walker round the clutter on its path.
namespace enfilade {

/// How far off a walker notices clutter.
inline constexpr float detour_range = 5;

/// For a walker that has a path: finds the shortest way round what is on its present leg, or that there is none. It
/// keeps to a way while that can be walked, since choosing afresh from each place would lead it to and fro.
void review_detour(Walker& walker, const Foothold& foothold, const Neighbourhood& near, Scout& scout, Tick now,
                   bool thorough);

/// Where a step ends, sliding along walls and clutter.
[[nodiscard]] Vec3 step_among(const Walker& walker, const Foothold& foothold, Vec2 step, const Neighbourhood& near,
                              Scout& scout);

}  // namespace enfilade
