#pragma once

#include "navigation/bake.hpp"

namespace enfilade {

/// The cells along a tile's side.
inline constexpr int tile_cells = 128;
/// A polygon's reference has 22 bits for these two.
inline constexpr int most_tiles = 1024;
inline constexpr int most_tile_polygons = 4096;

/// The cells beyond its edge that a tile must see to agree with its neighbours.
[[nodiscard]] int border_cells(const Clearance& clearance);

/// `triangles` holds the index of the first corner of each that may touch the tile or its border. The tile's data is
/// empty if it has no ground.
[[nodiscard]] BakedMesh::Tile bake_tile(const Site& site, const Clearance& clearance, glm::ivec2 place,
                                        std::span<const std::uint32_t> triangles);

/// A hash of all that `bake_tile` looks at.
[[nodiscard]] std::uint64_t tile_source(const Site& site, const Clearance& clearance, glm::ivec2 place,
                                        std::span<const std::uint32_t> triangles);

}  // namespace enfilade
