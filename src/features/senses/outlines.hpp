#pragma once

#include "enfilade/features/limbs/limbs.hpp"

namespace enfilade {

/// The few points of each body that eyes look for. Posing bodies would cost more than the rays do, so these are limbs
/// at rest, lowered as the body crouches or crawls.
class Outlines {
public:
    /// Learns the kinds of body that are new. Until the next call, any number of threads may ask for points.
    void gather(const World& world);
    /// From the top. It works for any entity that exists.
    [[nodiscard]] Few<Vec3> points_of(const World& world, EntityId entity) const;

private:
    struct Point {
        Vec3 position{0};
        std::uint32_t limb = no_index;
    };
    using Kind = std::pair<AnatomyId, Ref<"model">>;

    static Kind kind_of(const World& world, EntityId entity, const Limbs& limbs);

    struct Outline {
        const Anatomy* anatomy = nullptr;
        std::vector<Point> points;
    };
    static Outline outline_of(const Anatomy* anatomy);

    std::map<Kind, Outline> known_;
};

/// What is left of a body's height as it crouches or crawls.
[[nodiscard]] float stature_of(const World& world, EntityId entity);

}  // namespace enfilade
