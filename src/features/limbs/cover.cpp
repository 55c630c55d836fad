#include "features/limbs/cover.hpp"

#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/limbs/fitting.hpp"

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

bool is_behind_own_body(const World& world, EntityId entity, std::string_view limb, const Segment& segment) {
    const Fitting* fitting = fitting_of(world, entity);
    if (fitting == nullptr) {
        return false;
    }
    const PosedBody body = posed_body_of(world, entity, *fitting);
    const std::optional<RayHit> hit = body.cast(segment);
    const Anatomy::Piece* piece = hit ? body.anatomy.piece_at(hit->part) : nullptr;
    return piece != nullptr && piece->limb != body.anatomy.find_limb(limb);
}

float span_of_limbs(const World& world, EntityId entity) {
    const Fitting* fitting = fitting_of(world, entity);
    return fitting != nullptr ? fitting->reach : 0;
}

}  // namespace enfilade
