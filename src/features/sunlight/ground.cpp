#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/senses/lines.hpp"
#include "features/sunlight/parts.hpp"

namespace enfilade {

bool burns(const World& world, EntityId entity) {
    const auto* skin = world.find<SunSensitive>(entity);
    return skin != nullptr && skin->exposure > 0;
}

float danger_to(const World& world, const Shade& shade, EntityId entity, Vec3 moved) {
    const bool in_range = world.resource<Sunlight>().reaches(world.get<Transform>(entity).position + moved);
    return in_range ? shade.exposure_of(entity, moved) : 0;
}

bool is_a_step_away(const World& world, EntityId entity, Vec3 from, Vec3 to) {
    constexpr Vec3 knee{0, 0.55F, 0};
    constexpr float girth = 0.3F;
    const Vec3 beyond = from != to ? glm::normalize(to - from) * girth : Vec3(0);
    return is_line_open(world, entity, from + knee, EntityId::none, to + beyond + knee) &&
           world.physics().first_hit({to + knee, to - 2.0F * knee, handle_of(entity)});
}

std::optional<Vec3> nearest_ground(const World& world, const Shade& shade, EntityId entity, float within,
                                   bool (*suits)(float danger)) {
    constexpr int spokes = 16;
    constexpr int rings = 10;
    const Vec3 here = world.get<Transform>(entity).position;
    for (int ring = 1; ring <= rings; ++ring) {
        const float radius = within * static_cast<float>(ring) / rings;
        Vec3 sum(0);
        std::array<std::optional<Vec3>, spokes> found;
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec3 move = forward(facing(2 * pi * static_cast<float>(spoke) / spokes)) * radius;
            if (suits(danger_to(world, shade, entity, move)) && is_a_step_away(world, entity, here, here + move)) {
                found.at(spoke) = move;
                sum += move;
            }
        }
        // The middle one of an arc goes straight across a shadow's edge, and the first would go along it.
        std::optional<Vec3> best;
        for (const std::optional<Vec3>& move : found) {
            best = move && (!best || glm::dot(*move, sum) > glm::dot(*best, sum)) ? move : best;
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

}  // namespace enfilade
