#pragma once

#include <array>
#include <map>

#include "core/grid.hpp"
#include "enfilade/content/model.hpp"
#include "features/walkers/ways.hpp"

namespace enfilade {

/// A solid that the mesh does not know of, as an upright box. Margins widen it and keep its corners square.
struct Obstacle {
    Vec2 centre{0};
    /// Its own X on the ground plan, of unit length.
    Vec2 axis{1, 0};
    Vec2 half{0};
    float bottom = 0;
    float top = 0;
    /// A walker that finds no way round it pushes through.
    bool yields = false;

    [[nodiscard]] Vec2 local(Vec2 point) const;
    [[nodiscard]] Vec2 on_plan(Vec2 local) const;
    /// The margin at which it would touch the point. Negative within it.
    [[nodiscard]] float gap_to(Vec2 point) const;
    /// Out of the side that the point is farthest beyond, or nearest to.
    [[nodiscard]] Vec2 normal_toward(Vec2 point) const;
    [[nodiscard]] bool meets(Vec2 from, Vec2 to, float margin) const;
};

/// The few obstacles that are nearest to a walker, nearest first.
struct Neighbourhood {
    static constexpr std::size_t most = 12;

    std::array<const Obstacle*, most> obstacles{};
    std::size_t count = 0;

    [[nodiscard]] auto begin() const { return obstacles.begin(); }
    [[nodiscard]] auto end() const { return obstacles.begin() + count; }
    [[nodiscard]] Neighbourhood unyielding() const;
};

/// Loose bodies, spawned solids, the leaves of open doors and machinery that has moved, as they stand in this tick.
/// Once it is gathered, any number of threads may read it.
class Clutter {
public:
    void gather(const World& world, const Ways& ways);

    /// Within a range, and neither under its step nor over its head. What it stands within is left out, so that nothing
    /// hollow traps it.
    [[nodiscard]] Neighbourhood around(Vec3 feet, float height, float range) const;

private:
    void add(const World& world, EntityId entity, bool yields);
    /// In its own space, if that is known without making its mesh.
    [[nodiscard]] std::optional<Extent> bounds_within(const World& world, EntityId entity);

    float step_height_ = 0;
    std::vector<Obstacle> obstacles_;
    std::vector<Extent> extents_;
    Grid grid_;
    std::map<ModelId, Extent> models_;
};

}  // namespace enfilade
