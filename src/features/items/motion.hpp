#pragma once

#include "enfilade/features/items/openings.hpp"

/// How doors and lids move, in each tick and as a level begins.
namespace enfilade {

void move_doors(World& world);
void move_lids(World& world);

/// Has a shut door swing away from an entity.
void turn_away_from(World& world, EntityId door, EntityId opener);
/// A `Registry::Layout`.
void place_frames(const Content& content, const Definition& level, std::uint64_t seed,
                  std::vector<Placement>& placements);

/// One tick on from `progress`, toward where it is going.
[[nodiscard]] float next_progress(const Opening& opening, float progress);
/// Records the progress, with the cue if that shuts it.
void advance_to(World& world, EntityId entity, Opening& opening, float progress);

}  // namespace enfilade
