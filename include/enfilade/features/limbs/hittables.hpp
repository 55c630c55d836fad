#pragma once

#include <vector>

#include "enfilade/core/ray_cast.hpp"

namespace enfilade {

class World;

/// All that bullets and blows can hit: a world's solids, and its limbs as they are posed. Handles are entity ids.
///
/// It is a view of one moment. Make one in each system that needs it, use it on one thread, and make no other for the
/// same world while it is in use.
class Hittables final : public RayCaster {
public:
    explicit Hittables(const World& world);

    /// These two keep the contract of `RayCaster`. A hit's `part` is what `hurt` needs to find the limb.
    void cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const override;
    [[nodiscard]] std::optional<float> depth(const RayHit& entry, Vec3 direction) const override;

    /// Replaces the list by the solids and bodies that may reach into the extent, in id order.
    void overlapping(const Extent& extent, std::vector<EntityId>& found) const;
    /// Replaces the list by points spread over what there is to hit of an entity: the middle of each limb, or of a
    /// solid, with the places on it that face `from`.
    void points_on(EntityId entity, Vec3 from, std::vector<Vec3>& points) const;

private:
    class Bodies;

    const World& world_;
    Bodies& bodies_;
};

}  // namespace enfilade
