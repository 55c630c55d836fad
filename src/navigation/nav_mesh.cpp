#include "navigation/nav_mesh.hpp"

#include <algorithm>

#include <DetourNavMesh.h>
#include <glm/gtc/type_ptr.hpp>

#include "enfilade/core/result.hpp"
#include "navigation/tile.hpp"

namespace enfilade {
namespace {

constexpr std::uint32_t unvisited = 0xFFFFFFFF;

Vec3 point_at(const float* points, std::size_t index) {
    return glm::make_vec3(points + (3 * index));
}

Extent bounds_of(const dtMeshTile& tile, int index) {
    const dtPoly& polygon = tile.polys[index];
    const dtPolyDetail& detail = tile.detailMeshes[index];
    Extent bounds{point_at(tile.verts, polygon.verts[0]), point_at(tile.verts, polygon.verts[0])};
    const auto include = [&](Vec3 point) { bounds = {glm::min(bounds.min, point), glm::max(bounds.max, point)}; };
    for (int i = 1; i < polygon.vertCount; ++i) {
        include(point_at(tile.verts, polygon.verts[i]));
    }
    for (int i = 0; i < detail.vertCount; ++i) {
        include(point_at(tile.detailVerts, detail.vertBase + i));
    }
    return bounds;
}

Vec3 centre_of(const dtMeshTile& tile, const dtPoly& polygon) {
    Vec3 sum(0);
    for (int i = 0; i < polygon.vertCount; ++i) {
        sum += point_at(tile.verts, polygon.verts[i]);
    }
    return sum / static_cast<float>(polygon.vertCount);
}

/// A detail triangle's corners count the polygon's own first.
Vec3 detail_corner(const dtMeshTile& tile, const dtPoly& polygon, unsigned triangle, unsigned corner) {
    const dtPolyDetail& detail = tile.detailMeshes[&polygon - tile.polys];
    const unsigned index = tile.detailTris[(4 * (detail.triBase + triangle)) + corner];
    return index < polygon.vertCount ? point_at(tile.verts, polygon.verts[index])
                                     : point_at(tile.detailVerts, detail.vertBase + index - polygon.vertCount);
}

}  // namespace

NavMesh::NavMesh(std::shared_ptr<const BakedMesh> baked)
    : baked_(std::move(baked)), detour_(dtAllocNavMesh(), dtFreeNavMesh) {
    const dtNavMeshParams params{.tileWidth = baked_->tile_width,
                                 .tileHeight = baked_->tile_width,
                                 .maxTiles = most_tiles,
                                 .maxPolys = most_tile_polygons};
    ensure(dtStatusSucceed(detour_->init(&params)), "Detour cannot make a mesh");
    for (const BakedMesh::Tile& baked_tile : baked_->tiles) {
        // Detour keeps links and flags within a tile's data, so each mesh has its own copy.
        auto* data = static_cast<unsigned char*>(dtAlloc(baked_tile.data.size(), DT_ALLOC_PERM));
        std::ranges::copy(baked_tile.data, data);
        dtTileRef added = 0;
        detour_->addTile(data, static_cast<int>(baked_tile.data.size()), DT_TILE_FREE_DATA, 0, &added);
        ensure(added != 0 && detour_->decodePolyIdTile(added) == firsts_.size(), "Detour refuses a tile");
        firsts_.push_back(polygons_.size());
        const dtMeshTile& tile = *detour_->getTileByRef(added);
        for (int i = 0; i < tile.header->polyCount; ++i) {
            polygons_.push_back({added + i, 0, bounds_of(tile, i), centre_of(tile, tile.polys[i])});
        }
    }
    open_gates(std::vector<bool>(baked_->gate_count));
}

void NavMesh::open_gates(const std::vector<bool>& open) {
    auto polygon = polygons_.begin();
    for (const BakedMesh::Tile& tile : baked_->tiles) {
        for (const std::vector<std::uint32_t>& gates : tile.gates) {
            const bool passable = std::ranges::all_of(gates, [&](std::uint32_t gate) { return open[gate]; });
            detour_->setPolyFlags(polygon->reference, passable ? 1 : 0);
            (polygon++)->island = passable ? unvisited : 0;
        }
    }
    find_islands();
}

NavMesh::Chart NavMesh::chart(Vec3 centre, float radius) const {
    Chart chart;
    for (const Polygon& each : polygons_) {
        if (const Vec3 apart = each.bounds.nearest(centre) - centre; std::hypot(apart.x, apart.z) > radius) {
            continue;
        }
        const dtMeshTile* tile = nullptr;
        const dtPoly* poly = nullptr;
        detour_->getTileAndPolyByRefUnsafe(each.reference, &tile, &poly);
        for (unsigned i = 0; i < tile->detailMeshes[poly - tile->polys].triCount; ++i) {
            const auto corner = [&](unsigned which) { return detail_corner(*tile, *poly, i, which); };
            chart.triangles.push_back({{corner(0), corner(1), corner(2)}, each.island != 0});
        }
        std::array<bool, DT_VERTS_PER_POLYGON> leads_on{};
        for (unsigned link = poly->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
            leads_on.at(tile->links[link].edge) |= polygon(tile->links[link].ref).island != 0;
        }
        for (std::size_t edge = 0; each.island != 0 && edge < poly->vertCount; ++edge) {
            if (!leads_on.at(edge)) {
                chart.borders.emplace_back(point_at(tile->verts, poly->verts[edge]),
                                           point_at(tile->verts, poly->verts[(edge + 1) % poly->vertCount]));
            }
        }
    }
    return chart;
}

std::size_t NavMesh::index_of(std::uint32_t reference) const {
    return firsts_[detour_->decodePolyIdTile(reference)] + detour_->decodePolyIdPoly(reference);
}

void NavMesh::find_islands() {
    std::uint32_t island = 0;
    std::vector<dtPolyRef> frontier;
    const auto visit = [&](Polygon& reached) {
        if (reached.island == unvisited) {
            reached.island = island;
            frontier.push_back(reached.reference);
        }
    };
    for (Polygon& seed : polygons_) {
        ++island;
        visit(seed);
        while (!frontier.empty()) {
            const dtMeshTile* tile = nullptr;
            const dtPoly* from = nullptr;
            detour_->getTileAndPolyByRefUnsafe(frontier.back(), &tile, &from);
            frontier.pop_back();
            for (unsigned link = from->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
                visit(polygons_[index_of(tile->links[link].ref)]);
            }
        }
    }
}

}  // namespace enfilade
