#pragma once

#include "features/halls/halls.hpp"

/// What the files of this feature share.
namespace enfilade {

/// Of one assortment, in one density area or piece.
inline constexpr int most_in_one_area = 5000;

/// The size of a tile's part, or nothing if it has no box.
[[nodiscard]] std::optional<Vec3> box_of(const Definition& prefab);
/// Round all that is drawn or solid of a prefab, as it would stand at the origin.
[[nodiscard]] Extent bulk_of(const Content& content, const Definition& prefab);

/// A prefab's own transform, carried to a place.
[[nodiscard]] Placement placement_at(const Content& content, PrefabId prefab, Vec3 position, float yaw);

void lay_tiles(const Content& content, const HallPreset& preset, bool for_targets, Random random, BuiltHalls& built);
void furnish_halls(const Content& content, const HallContents& contents, std::span<const Placement> others,
                   Random random, BuiltHalls& built);
/// In square metres.
[[nodiscard]] float ground_area_of(const DensityArea& area, const Transform& place);
/// For a density area that is in no halls.
void strew_area(const Content& content, const Placement& area, Random random, std::vector<Placement>& placements);

void check_hall_preset(Preparation& preparation);
void add_hall_overlays(Registry& registry);

}  // namespace enfilade
