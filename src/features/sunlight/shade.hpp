#pragma once

#include "enfilade/features/limbs/hittables.hpp"

namespace enfilade {

/// The sun's shadows as the renderer draws them: those of every block, model and attachment that casts one, by its very
/// triangles and pose, whether or not it is solid.
///
/// It is a view of one moment, and has the limits of the `Hittables` that it holds.
class Shade {
public:
    explicit Shade(const World& world);

    /// Whether no sun reaches a point. At night, none does. The shadow of `ignored` does not count.
    [[nodiscard]] bool covers(Vec3 point, EntityId ignored = EntityId::none) const;

    /// The share of an entity's body that the sun reaches, or would if it were `moved` that far. Its own shadow is no
    /// cover.
    [[nodiscard]] float exposure_of(EntityId entity, Vec3 moved = Vec3(0)) const;

    /// Of unit length.
    [[nodiscard]] Vec3 toward_sun() const;

private:
    class Casters;

    const World& world_;
    Hittables hittables_;
    Casters& casters_;
};

}  // namespace enfilade
