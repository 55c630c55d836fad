#include "enfilade/features/limbs/cover.hpp"

#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

std::optional<RayHit> first_cover(const World& world, const Segment& segment, EntityId wanted) {
    constexpr int most_clutter = 32;
    // A ray that starts inside a thing does not hit it.
    constexpr float just_inside = 5e-4F;
    const float length = glm::distance(segment.from, segment.to);
    std::optional<RayHit> hit = world.physics().first_hit(segment);
    for (int passed = 0; hit && passed < most_clutter && hit->handle != handle_of(wanted); ++passed) {
        const auto* collider = world.find<Collider>(EntityId{hit->handle});
        if (collider == nullptr || collider->stops_walkers || world.find<Body>(EntityId{hit->handle}) == nullptr) {
            break;
        }
        const float along = std::min(hit->distance + just_inside, length);
        hit =
            world.physics().first_hit({glm::mix(segment.from, segment.to, along / length), segment.to, segment.ignore});
        if (hit) {
            hit->distance += along;
        }
    }
    return hit;
}

}  // namespace enfilade
