#pragma once

#include "enfilade/features/walkers/walkers.hpp"
#include "features/walkers/clutter.hpp"

/// Getting one walker round the clutter on its path.
namespace enfilade {

/// How far off a walker notices clutter.
inline constexpr float detour_range = 5;

/// For a walker that has a path: finds the shortest way round what is on its present leg, or that there is none. A
/// detour that is under way is looked at again only near its corner, or when `thorough`.
void review_detour(Walker& walker, const Foothold& foothold, const Surroundings& near, Scout& scout, bool thorough);

/// Where a step ends, sliding along walls and clutter.
[[nodiscard]] Vec3 step_among(const Walker& walker, const Foothold& foothold, Vec2 step, const Surroundings& near,
                              Scout& scout);

}  // namespace enfilade
