#include "navigation/bake.hpp"

#include <algorithm>
#include <map>

#include <xxhash.h>

#include "enfilade/core/result.hpp"
#include "navigation/tile.hpp"

namespace enfilade {
namespace {

/// The first and the last tile that something touches, along X and Z.
struct TileRange {
    glm::ivec2 first;
    glm::ivec2 last;
};

TileRange tiles_under(const Extent& extent, float cell) {
    const auto tile_at = [&](Vec3 point) {
        return glm::ivec2(glm::clamp(glm::floor(Vec2(point.x, point.z) / (cell * tile_cells)), -1e8F, 1e8F));
    };
    return {tile_at(extent.min), tile_at(extent.max)};
}

template <class T>
std::uint64_t hash_of(std::span<const T> values, std::uint64_t seed) {
    return XXH3_64bits_withSeed(values.data(), values.size_bytes(), seed);
}

}  // namespace

double share_of_limit(std::span<const Extent> regions, float cell) {
    double tiles = 0;
    for (const Extent& region : regions) {
        const auto [first, last] = tiles_under(region, cell);
        tiles += (last.x - first.x + 1.0) * (last.y - first.y + 1.0);
    }
    return tiles / most_tiles;
}

BakedMesh bake(const Site& site, const Clearance& clearance) {
    ensure(share_of_limit(site.regions, clearance.cell) <= 1, "the regions are too large to bake");
    std::map<std::pair<int, int>, std::vector<std::uint32_t>> tiles;
    for (const Extent& region : site.regions) {
        const auto [first, last] = tiles_under(region, clearance.cell);
        for (int x = first.x; x <= last.x; ++x) {
            for (int z = first.y; z <= last.y; ++z) {
                tiles.try_emplace({x, z});
            }
        }
    }
    const float border = static_cast<float>(border_cells(clearance)) * clearance.cell;
    for (std::uint32_t i = 0; i + 2 < site.corners.size(); i += 3) {
        const Vec3* corner = &site.corners[i];
        const auto [first, last] = tiles_under({glm::min(corner[0], glm::min(corner[1], corner[2])) - border,
                                                glm::max(corner[0], glm::max(corner[1], corner[2])) + border},
                                               clearance.cell);
        const auto end = tiles.upper_bound({last.x, last.y});
        for (auto tile = tiles.lower_bound({first.x, first.y}); tile != end; ++tile) {
            if (tile->first.second >= first.y && tile->first.second <= last.y) {
                tile->second.push_back(i);
            }
        }
    }
    BakedMesh mesh{clearance.cell * tile_cells, site.gates.size()};
    for (const auto& [place, triangles] : tiles) {
        BakedMesh::Tile tile = bake_tile(site, clearance, {place.first, place.second}, triangles);
        if (!tile.data.empty()) {
            mesh.tiles.push_back(std::move(tile));
        }
    }
    return mesh;
}

std::shared_ptr<const BakedMesh> Bakery::mesh_for(const Site& site, const Clearance& clearance) {
    constexpr std::size_t remembered = 8;
    std::uint64_t key = hash_of<Clearance>({&clearance, 1}, 0);
    key = hash_of<Gate>(site.gates, hash_of<Extent>(site.regions, hash_of<Vec3>(site.corners, key)));

    const std::scoped_lock lock(mutex_);
    for (const auto& [known, mesh] : meshes_) {
        if (known == key) {
            return mesh;
        }
    }
    if (meshes_.size() == remembered) {
        meshes_.erase(meshes_.begin());
    }
    return meshes_.emplace_back(key, std::make_shared<const BakedMesh>(bake(site, clearance))).second;
}

}  // namespace enfilade
