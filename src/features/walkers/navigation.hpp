#pragma once

#include "enfilade/world/feature.hpp"
#include "navigation/bake.hpp"

namespace enfilade {

/// A box, square to the axes, within which ground is walked on.
struct Region {
    Vec3 centre{0};
    Vec3 size{1};

    static void describe(Fields<Region>& fields);
};

/// A size of body that has a mesh of its own.
struct BodySize {
    float radius = 0.3F;
    float height = 1.8F;
    std::optional<float> cell;

    static void describe(Fields<BodySize>& fields);
};

/// A part of a level.
struct Navigation {
    std::vector<Region> regions;
    std::vector<BodySize> sizes{BodySize{}};
    float step_height = 0.4F;
    float steepest_slope = 46 * degree;
    int paths_per_tick = 8;

    [[nodiscard]] std::vector<Extent> extents() const;
    [[nodiscard]] Clearance clearance(const BodySize& size) const;
    /// The narrowest size that is wide enough, or else the widest.
    [[nodiscard]] std::size_t size_for(float radius) const;

    static void describe(Fields<Navigation>& fields);
};

/// What an object is to the mesh, if it is solid.
enum class Footprint { none, fixed, gate };
[[nodiscard]] Footprint footprint_of(const Definition& object);

/// Preparation steps. A level with navigation keeps a `std::shared_ptr<Bakery>`.
void check_walker(Preparation& preparation);
void prepare_navigation(Preparation& preparation);

}  // namespace enfilade
