#include "features/senses/outlines.hpp"

#include <algorithm>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

constexpr std::size_t most_points = 5;

/// The top and the middle of a solid, and the ends of one that is long.
Few<Vec3> points_in(const Extent& extent) {
    const Vec3 size = extent.max - extent.min;
    const Vec3 middle = extent.centre();
    Few<Vec3> points{{middle.x, extent.max.y - std::min(0.12F, size.y / 4), middle.z}, middle};
    if (const float length = std::max(size.x, size.z); length > 1) {
        const Vec3 way = (size.x > size.z ? Vec3(1, 0, 0) : Vec3(0, 0, 1)) * (0.4F * length);
        points.push_back(middle - way);
        points.push_back(middle + way);
    }
    return points;
}

}  // namespace

/// The highest piece, and then again and again the piece that is farthest from all that have been picked.
Outlines::Outline Outlines::outline_of(const Anatomy* anatomy) {
    std::vector<Point> left;
    for (std::size_t i = 0; anatomy != nullptr && i < anatomy->pieces().size(); ++i) {
        left.push_back({extent_of(anatomy->pieces()[i].form).centre(), anatomy->pieces()[i].limb});
    }
    Outline outline{anatomy};
    const auto gap = [&](const Point& point) {
        float least = outline.points.empty() ? point.position.y : std::numeric_limits<float>::max();
        for (const Point& picked : outline.points) {
            least = std::min(least, glm::distance(picked.position, point.position));
        }
        return least;
    };
    while (!left.empty() && outline.points.size() < most_points) {
        const auto next = std::ranges::max_element(left, {}, gap);
        outline.points.push_back(*next);
        left.erase(next);
    }
    return outline;
}

Outlines::Kind Outlines::kind_of(const World& world, EntityId entity, const Limbs& limbs) {
    const auto* appearance = world.find<Appearance>(entity);
    return {limbs.anatomy, appearance != nullptr ? appearance->model : ModelId{}};
}

void Outlines::gather(const World& world) {
    for (const auto [entity, limbs] : world.each<Limbs>()) {
        if (const Kind kind = kind_of(world, entity, limbs); !known_.contains(kind)) {
            known_[kind] = outline_of(anatomy_of(world, entity));
        }
    }
}

Few<Vec3> Outlines::points_of(const World& world, EntityId entity) const {
    const auto& place = world.get<Transform>(entity);
    Few<Vec3> points;
    if (const auto* limbs = world.find<Limbs>(entity)) {
        const Outline& outline = known_.at(kind_of(world, entity, *limbs));
        const Vec3 stature(1, stature_of(world, entity), 1);
        for (const Point& point : outline.points) {
            if (!is_lost(*outline.anatomy, limbs->injuries, point.limb)) {
                points.push_back(place.apply(point.position * stature));
            }
        }
    }
    if (!points.empty()) {
        return points;
    }
    const std::optional<Extent> extent = world.physics().extent_of(entity);
    return extent ? points_in(*extent) : Few<Vec3>{place.position};
}

float stature_of(const World& world, EntityId entity) {
    constexpr float crouched = 0.64F;
    constexpr float crawling = 0.25F;
    const auto* animation = world.find<Animation>(entity);
    return animation == nullptr
               ? 1
               : glm::mix(glm::mix(1.0F, crouched, animation->posture.crouch), crawling, animation->posture.crawl);
}

}  // namespace enfilade
