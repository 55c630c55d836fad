#include "navigation/bake.hpp"

#include <algorithm>
#include <map>

#include "enfilade/core/result.hpp"
#include "navigation/hashing.hpp"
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

using TrianglesByTile = std::map<std::pair<int, int>, std::vector<std::uint32_t>>;

TrianglesByTile sort_into_tiles(const Site& site, const Clearance& clearance) {
    TrianglesByTile tiles;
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
    return tiles;
}

const BakedMesh::Tile* find_tile(std::span<const std::shared_ptr<const BakedMesh>> meshes, std::uint64_t source) {
    for (const auto& mesh : meshes) {
        if (const auto found = std::ranges::find(mesh->tiles, source, &BakedMesh::Tile::source);
            found != mesh->tiles.end()) {
            return &*found;
        }
    }
    return nullptr;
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

BakedMesh bake(const Site& site, const Clearance& clearance, std::span<const std::shared_ptr<const BakedMesh>> earlier,
               const TileRunner& run) {
    ensure(share_of_limit(site.regions, clearance.cell) <= 1, "the regions are too large to bake");
    const TrianglesByTile tiles = sort_into_tiles(site, clearance);
    BakedMesh mesh{clearance.cell * tile_cells, site.gates.size(), std::vector<BakedMesh::Tile>(tiles.size())};
    const auto make = [&](std::size_t index) {
        const auto& [at, triangles] = *std::next(tiles.begin(), static_cast<std::ptrdiff_t>(index));
        const glm::ivec2 place(at.first, at.second);
        const std::uint64_t source = tile_source(site, clearance, place, triangles);
        const BakedMesh::Tile* known = find_tile(earlier, source);
        mesh.tiles[index] = known != nullptr ? *known : bake_tile(site, clearance, place, triangles);
        mesh.tiles[index].source = source;
    };
    if (run) {
        run(tiles.size(), make);
    } else {
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            make(index);
        }
    }
    std::erase_if(mesh.tiles, [](const BakedMesh::Tile& tile) { return tile.data.empty(); });
    return mesh;
}

std::shared_ptr<const BakedMesh> Bakery::mesh_for(const Site& site, const Clearance& clearance, const TileRunner& run) {
    constexpr std::size_t remembered = 8;
    std::uint64_t key = hash_of<Clearance>({&clearance, 1}, 0);
    key = hash_of<Gate>(site.gates, hash_of<Extent>(site.regions, hash_of<Vec3>(site.corners, key)));

    const std::scoped_lock lock(mutex_);
    if (const auto known = std::ranges::find(keys_, key); known != keys_.end()) {
        return meshes_[known - keys_.begin()];
    }
    auto mesh = std::make_shared<const BakedMesh>(bake(site, clearance, meshes_, run));
    if (meshes_.size() == remembered) {
        keys_.erase(keys_.begin());
        meshes_.erase(meshes_.begin());
    }
    keys_.push_back(key);
    return meshes_.emplace_back(std::move(mesh));
}

void Bakery::take_over_from(Bakery& earlier) {
    if (&earlier != this) {
        const std::scoped_lock lock(mutex_, earlier.mutex_);
        keys_ = earlier.keys_;
        meshes_ = earlier.meshes_;
    }
}

}  // namespace enfilade
