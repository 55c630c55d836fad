#pragma once

#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

/// Finding a place for what comes out of something.
namespace enfilade {

/// In its own space, unscaled: of its collider's shape, or else its block, or else its model. Any may be null.
[[nodiscard]] Extent bounds_within(const Content& content, const Collider* collider, const Block* block,
                                   const Appearance* appearance);
[[nodiscard]] Extent bounds_within(const World& world, EntityId entity);

/// As far toward `to` as a thing from within `source` gets, stopping `margin` short of any other solid.
[[nodiscard]] Vec3 reach_toward(const World& world, EntityId source, Vec3 from, Vec3 to, float margin);
/// A free point, moved away from the solids that are within `radius` of it. It never passes through one.
[[nodiscard]] Vec3 clear_of_walls(const World& world, EntityId source, Vec3 point, float radius);

/// Spawns a prefab where it can stand on the ground near `source`, with nothing between them, and apart from the
/// creatures that have come out in this tick. If there is no such place, on top of `source`; in mid-air, just where
/// that is.
EntityId spawn_beside(World& world, EntityId source, PrefabId prefab, Vec3& position);

}  // namespace enfilade
