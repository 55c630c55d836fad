#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "enfilade/core/math.hpp"

namespace enfilade {

/// An upright box that closes the ground under it until it is opened.
struct Gate {
    /// In the frame that is turned by `yaw` about the level's origin.
    Extent box;
    float yaw = 0;
};

/// All that a navigation mesh is made from.
struct Site {
    /// Three for each triangle, counter-clockwise as seen from outside.
    std::vector<Vec3> corners;
    /// Only ground within one of these is walked on.
    std::vector<Extent> regions;
    std::vector<Gate> gates;
};

/// Whom a mesh is for.
struct Clearance {
    float radius = 0.3F;
    float height = 1.8F;
    float step_height = 0.4F;
    float steepest_slope = 46 * degree;
    /// The width of the squares in which the ground is surveyed.
    float cell = 0.15F;
};

/// A mesh as it is baked. It never changes, so any number of `NavMesh`es on any threads may be made from it.
struct BakedMesh {
    struct Tile {
        std::vector<unsigned char> data;
        /// For each of its polygons, the gates that stand on it.
        std::vector<std::vector<std::uint32_t>> gates;
        /// A hash of all that it was made from.
        std::uint64_t source = 0;
    };

    float tile_width = 1;
    std::size_t gate_count = 0;
    std::vector<Tile> tiles;
};

/// How large the regions are, as a share of the most that can be baked with this cell.
[[nodiscard]] double share_of_limit(std::span<const Extent> regions, float cell);

/// Calls `work` once for each number below `count`, perhaps from several threads.
using TileRunner = std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

/// The same bytes each time. The regions must be within the limit. A tile is copied from one of the `earlier` meshes if
/// it was made there from the same things.
[[nodiscard]] BakedMesh bake(const Site& site, const Clearance& clearance,
                             std::span<const std::shared_ptr<const BakedMesh>> earlier = {},
                             const TileRunner& run = {});

/// Remembers the last few meshes by a hash of what they were made from. Threads may share it.
class Bakery {
public:
    [[nodiscard]] std::shared_ptr<const BakedMesh> mesh_for(const Site& site, const Clearance& clearance,
                                                            const TileRunner& run = {});
    /// Remembers what another does, in place of what it did.
    void take_over_from(Bakery& earlier);

private:
    std::mutex mutex_;
    /// One for each mesh.
    std::vector<std::uint64_t> keys_;
    std::vector<std::shared_ptr<const BakedMesh>> meshes_;
};

}  // namespace enfilade
