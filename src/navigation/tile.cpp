#include "navigation/tile.hpp"

#include <algorithm>
#include <cmath>

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include "navigation/hashing.hpp"

namespace enfilade {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

int cells_in(float length, float cell) {
    return static_cast<int>(std::ceil((length / cell) - 1e-3F));
}

bool overlap_in_plan(const Extent& a, const Extent& b) {
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.z <= b.max.z && a.max.z >= b.min.z;
}

/// Takes one tile through Recast's stages, each of which returns whether there is anything to go on with.
class TileBaker {
public:
    TileBaker(const Site& site, const Clearance& clearance, glm::ivec2 place)
        : site_(site), clearance_(clearance), place_(place), border_(border_cells(clearance)) {
        const Vec2 low = Vec2((place * tile_cells) - border_) * clearance.cell;
        const Vec2 high = Vec2(((place + 1) * tile_cells) + border_) * clearance.cell;
        bounds_ = {{low.x, std::numeric_limits<float>::max(), low.y},
                   {high.x, std::numeric_limits<float>::lowest(), high.y}};
        for (const Extent& region : site.regions) {
            if (overlap_in_plan(region, bounds_)) {
                regions_.push_back({region.min - Vec3(0, 0.1F, 0), region.max + Vec3(0, 0.1F, 0)});
                bounds_.min.y = std::min(bounds_.min.y, region.min.y - 1);
                bounds_.max.y = std::max(bounds_.max.y, region.max.y + clearance.height + 1);
            }
        }
        layer_ = std::max(0.025F, (bounds_.max.y - bounds_.min.y) / (RC_SPAN_MAX_HEIGHT - 2));
        // Round heights then fall in the middle of a layer, and come out exactly.
        bounds_.min.y = (std::floor(bounds_.min.y / layer_) - 0.5F) * layer_;
    }

    [[nodiscard]] std::uint64_t source(std::span<const std::uint32_t> triangles) const {
        std::uint64_t hash = hash_of<glm::ivec2>({&place_, 1}, hash_of<Clearance>({&clearance_, 1}, 0));
        hash = hash_of<Extent>(regions_, hash_of<Extent>({&bounds_, 1}, hash_of<float>({&layer_, 1}, hash)));
        for (const std::uint32_t first : triangles) {
            hash = hash_of<Vec3>({&site_.corners[first], 3}, hash);
        }
        for (std::uint32_t index = 0; index < site_.gates.size(); ++index) {
            if (may_touch(site_.gates[index])) {
                hash = hash_of<Gate>({&site_.gates[index], 1}, hash_of<std::uint32_t>({&index, 1}, hash));
            }
        }
        return hash;
    }

    bool survey(std::span<const std::uint32_t> triangles) {
        const int width = tile_cells + (2 * border_);
        const int height = cells_in(clearance_.height, layer_);
        const int climb = cells_in(clearance_.step_height, layer_);
        const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
        if (triangles.empty() || !rcCreateHeightfield(&context_, *solid, width, width, &bounds_.min.x, &bounds_.max.x,
                                                      clearance_.cell, layer_)) {
            return false;
        }
        const float least_rise = std::cos(clearance_.steepest_slope);
        for (const std::uint32_t first : triangles) {
            const Vec3* corner = &site_.corners[first];
            const Vec3 normal = glm::cross(corner[1] - corner[0], corner[2] - corner[0]);
            const unsigned char area = normal.y > least_rise * glm::length(normal) ? RC_WALKABLE_AREA : RC_NULL_AREA;
            rcRasterizeTriangle(&context_, &corner[0].x, &corner[1].x, &corner[2].x, area, *solid, climb);
        }
        rcFilterLowHangingWalkableObstacles(&context_, climb, *solid);
        rcFilterLedgeSpans(&context_, height, climb, *solid);
        rcFilterWalkableLowHeightSpans(&context_, height, *solid);
        // A wall fills every cell that it touches, which keeps half a cell clear on average.
        const int margin = cells_in(clearance_.radius - (clearance_.cell / 2), clearance_.cell);
        return rcBuildCompactHeightfield(&context_, height, climb, *solid, *ground_) && ground_->spanCount > 0 &&
               rcErodeWalkableArea(&context_, margin, *ground_);
    }

    void keep_to_regions() {
        each_spot([&](Vec3 spot, unsigned char& area) {
            if (std::ranges::none_of(regions_, [&](const Extent& region) { return region.contains(spot); })) {
                area = RC_NULL_AREA;
            }
        });
    }

    void mark_gates() {
        for (std::uint32_t index = 0; index < site_.gates.size(); ++index) {
            const Gate& gate = site_.gates[index];
            if (!may_touch(gate)) {
                continue;
            }
            const Extent closed = closed_by(gate);
            const Quat into_gate = facing(-gate.yaw);
            each_spot([&](Vec3 spot, unsigned char& area) {
                if (closed.contains(into_gate * spot)) {
                    area = area_with(area, index);
                }
            });
        }
    }

    bool trace() {
        const int least_island = cells_in(0.6F, clearance_.cell) * cells_in(0.6F, clearance_.cell);
        constexpr int least_region = 400;
        constexpr float stray_cells = 1.1F;
        constexpr float height_error = 0.05F;
        const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        return rcBuildDistanceField(&context_, *ground_) &&
               rcBuildRegions(&context_, *ground_, border_, least_island, least_region) &&
               rcBuildContours(&context_, *ground_, stray_cells, tile_cells / 2, *contours) && contours->nconts > 0 &&
               rcBuildPolyMesh(&context_, *contours, DT_VERTS_PER_POLYGON, *polygons_) && polygons_->npolys > 0 &&
               polygons_->npolys <= most_tile_polygons &&
               rcBuildPolyMeshDetail(&context_, *polygons_, *ground_, 6 * clearance_.cell, height_error, *detail_);
    }

    BakedMesh::Tile pack() {
        BakedMesh::Tile tile;
        for (int i = 0; i < polygons_->npolys; ++i) {
            polygons_->flags[i] = 1;
            tile.gates.push_back(gates_of(polygons_->areas[i]));
        }
        // Recast rounds heights up to the next layer, and lifts the detail by one more.
        for (int i = 0; i < detail_->nverts; ++i) {
            detail_->verts[(3 * i) + 1] -= 1.5F * layer_;
        }
        const float* low = polygons_->bmin;
        const float* high = polygons_->bmax;
        dtNavMeshCreateParams params{.verts = polygons_->verts,
                                     .vertCount = polygons_->nverts,
                                     .polys = polygons_->polys,
                                     .polyFlags = polygons_->flags,
                                     .polyAreas = polygons_->areas,
                                     .polyCount = polygons_->npolys,
                                     .nvp = polygons_->nvp,
                                     .detailMeshes = detail_->meshes,
                                     .detailVerts = detail_->verts,
                                     .detailVertsCount = detail_->nverts,
                                     .detailTris = detail_->tris,
                                     .detailTriCount = detail_->ntris,
                                     .tileX = place_.x,
                                     .tileY = place_.y,
                                     .bmin = {low[0], low[1] - (layer_ / 2), low[2]},
                                     .bmax = {high[0], high[1], high[2]},
                                     .walkableHeight = clearance_.height,
                                     .walkableRadius = clearance_.radius,
                                     .walkableClimb = clearance_.step_height,
                                     .cs = clearance_.cell,
                                     .ch = layer_,
                                     .buildBvTree = true};
        unsigned char* data = nullptr;
        if (int size = 0; dtCreateNavMeshData(&params, &data, &size)) {
            tile.data.assign(data, data + size);
            dtFree(data);
        }
        return tile;
    }

private:
    /// In the gate's frame.
    [[nodiscard]] Extent closed_by(const Gate& gate) const {
        // A whole cell at the least, or a thin gate could fall between two rows of them.
        const float margin = std::max(clearance_.radius, clearance_.cell);
        return {gate.box.min - Vec3(margin, clearance_.height, margin),
                gate.box.max + Vec3(margin, -clearance_.step_height, margin)};
    }

    [[nodiscard]] bool may_touch(const Gate& gate) const {
        const Extent closed = closed_by(gate);
        const Vec3 centre = facing(gate.yaw) * closed.centre();
        const float reach = glm::distance(closed.min, closed.max) / 2;
        return overlap_in_plan({centre - reach, centre + reach}, bounds_);
    }

    void each_spot(auto visit) {
        for (int z = 0; z < ground_->height; ++z) {
            for (int x = 0; x < ground_->width; ++x) {
                const rcCompactCell& cell = ground_->cells[x + (z * ground_->width)];
                for (int i = cell.index; i < cell.index + cell.count; ++i) {
                    if (ground_->areas[i] != RC_NULL_AREA) {
                        const Vec3 steps = Vec3(x, ground_->spans[i].y, z) + Vec3(0.5F, -0.5F, 0.5F);
                        visit(bounds_.min + (steps * Vec3(clearance_.cell, layer_, clearance_.cell)),
                              ground_->areas[i]);
                    }
                }
            }
        }
    }

    [[nodiscard]] std::vector<std::uint32_t> gates_of(unsigned char area) const {
        return area == RC_WALKABLE_AREA ? std::vector<std::uint32_t>() : gate_sets_[area - 1];
    }

    /// Gates may overlap, so each of Recast's area numbers stands for a set of them. When the numbers run out, the last
    /// stands for all the rest, and opens only when they all do.
    unsigned char area_with(unsigned char area, std::uint32_t gate) {
        std::vector<std::uint32_t> gates = gates_of(area);
        gates.push_back(gate);
        const auto found = static_cast<std::size_t>(std::ranges::find(gate_sets_, gates) - gate_sets_.begin());
        if (found == RC_WALKABLE_AREA - 1) {
            std::vector<std::uint32_t> all;
            std::ranges::set_union(gate_sets_.back(), gates, std::back_inserter(all));
            all.erase(std::ranges::unique(all).begin(), all.end());
            gate_sets_.back() = all;
            return RC_WALKABLE_AREA - 1;
        }
        if (found == gate_sets_.size()) {
            gate_sets_.push_back(gates);
        }
        return static_cast<unsigned char>(found + 1);
    }

    const Site& site_;
    const Clearance& clearance_;
    glm::ivec2 place_;
    int border_;
    Extent bounds_;
    /// The height of a cell.
    float layer_;
    std::vector<Extent> regions_;
    std::vector<std::vector<std::uint32_t>> gate_sets_;
    rcContext context_{false};
    Owned<rcCompactHeightfield> ground_{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
    Owned<rcPolyMesh> polygons_{rcAllocPolyMesh(), rcFreePolyMesh};
    Owned<rcPolyMeshDetail> detail_{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
};

}  // namespace

int border_cells(const Clearance& clearance) {
    return cells_in(clearance.radius, clearance.cell) + 3;
}

std::uint64_t tile_source(const Site& site, const Clearance& clearance, glm::ivec2 place,
                          std::span<const std::uint32_t> triangles) {
    return TileBaker(site, clearance, place).source(triangles);
}

BakedMesh::Tile bake_tile(const Site& site, const Clearance& clearance, glm::ivec2 place,
                          std::span<const std::uint32_t> triangles) {
    TileBaker baker(site, clearance, place);
    if (!baker.survey(triangles)) {
        return {};
    }
    baker.keep_to_regions();
    baker.mark_gates();
    return baker.trace() ? baker.pack() : BakedMesh::Tile{};
}

}  // namespace enfilade
