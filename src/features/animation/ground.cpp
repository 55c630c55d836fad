#include "features/animation/ground.hpp"

#include <algorithm>

#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"

namespace enfilade {
namespace {

constexpr float deepest_drop = 200;
constexpr float steepest_rise = 1.2F;

/// The surroundings of a body, in its own space.
struct Surroundings {
    const Physics& physics;
    Handle self;
    glm::mat4 to_world;
    float length;

    /// The share of a line that is clear.
    [[nodiscard]] float clear(Vec3 from, Vec3 to) const {
        const Segment line{to_world * glm::vec4(from, 1), to_world * glm::vec4(to, 1), self};
        const std::optional<RayHit> hit = physics.first_hit(line);
        return hit ? hit->distance / glm::distance(line.from, line.to) : 1;
    }

    /// The height of the ground beneath a point, if it is no more than `depth` below.
    [[nodiscard]] std::optional<float> ground(Vec3 from, float depth) const {
        const float share = clear(from, from - Vec3(0, depth, 0));
        return share < 1 ? std::optional(from.y - (share * depth)) : std::nullopt;
    }

    /// How the ground rises from `feet` to a point that far along it. Nothing at a ledge or a wall.
    [[nodiscard]] std::optional<float> rise(Vec3 feet, Vec3 along) const {
        const float run = glm::length(along);
        const Vec3 above(0, steepest_rise * run, 0);
        const std::optional<float> height = clear(feet + above, feet + above + along) < 1
                                                ? ground(feet + along + (above * 0.3F), 1.3F * above.y)
                                                : ground(feet + along + above, 2 * above.y);
        return height ? std::optional((*height - feet.y) / run) : std::nullopt;
    }

    /// How well it could lie that way, up to 1: on ground that is even beneath its middle, with nothing in the way.
    [[nodiscard]] float room(Vec3 feet, Vec3 way) const {
        const std::optional<float> far = rise(feet, way * length);
        const std::optional<float> near = rise(feet, way * (length / 2));
        const bool even = far && near && std::abs(*far - *near) < 0.2F;
        const Vec3 start = feet + Vec3(0, 0.18F * length, 0);
        return clear(start, start + (way + Vec3(0, even ? *far : 0, 0)) * length) * (even ? 1 : 0.7F);
    }
};

}  // namespace

Downfall plan_fall(const World& world, EntityId entity, Vec3 blow, float length) {
    Random random = world.random(entity, "fall");
    const Surroundings around{world.physics(), handle_of(entity), world.get<Transform>(entity).matrix(), length};
    const Vec3 push = glm::inverse(glm::mat3(around.to_world)) * blow;
    const float scatter = std::hypot(push.x, push.z) > 0.1F * glm::length(push) ? 20 * degree : pi;
    const float wanted = yaw_of(push) + random.between(-scatter, scatter);
    const float turn = random.chance(0.5F) ? 30 * degree : -30 * degree;

    Downfall fall{.variety = static_cast<std::uint32_t>(random.next())};
    // A player's own walking brings them down to the ground.
    const float head_room = 0.3F * length;
    const Vec3 feet(0, around.ground({0, head_room, 0}, deepest_drop).value_or(0), 0);
    fall.drop = world.find<Stance>(entity) == nullptr ? -feet.y : 0;

    float best = -1;
    for (const int turns : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6}) {
        const float heading = wrap_angle(wanted + (turn * static_cast<float>(turns)));
        if (const float room = best < 1 ? around.room(feet, forward(facing(heading))) : 0; room > best) {
            best = room;
            fall.heading = heading;
        }
    }
    if (best >= 1) {
        const Vec3 way = forward(facing(fall.heading));
        const Vec3 across(-way.z, 0, way.x);
        const float along = around.rise(feet, way * length).value_or(0);
        const Vec3 middle = feet + (way + Vec3(0, along, 0)) * (length / 2);
        const float left = around.rise(middle, across * (-length / 6)).value_or(0);
        const float right = around.rise(middle, across * (length / 6)).value_or(0);
        // A kerb on one side is no slope.
        const float bank = left * right < 0 ? std::copysign(std::min(std::abs(left), std::abs(right)), right) : 0;
        fall.slope = Vec2(way.x, way.z) * along + Vec2(across.x, across.z) * bank;
    }
    return fall;
}

}  // namespace enfilade
