#include "shell/view/bearing.hpp"

#include "core/text.hpp"
#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/way_ahead.hpp"
#include "features/portal/portal.hpp"

namespace enfilade {
namespace {

constexpr Color chalk{0.92F, 0.97F, 1};

void stroke(std::initializer_list<Vec2> points, float width, float opacity, Overlay& overlay) {
    for (const auto& [more, color] : {std::pair(2.0F, Color{0, 0, 0, 0.45F}), std::pair(0.0F, chalk)}) {
        for (const auto* point = points.begin() + 1; point != points.end(); ++point) {
            overlay.add(Overlay::Line{*(point - 1), *point, width + more, faded(color, opacity)});
        }
    }
}

}  // namespace

std::optional<Vec3> way_ahead(const World& world, Vec3 from) {
    for (const auto [entity, portal] : world.each<Portal>()) {
        if (portal.latch.is_armed()) {
            return world.get<Transform>(entity).apply({0, portal.opening.y / 2, 0});
        }
    }
    const EntityId object = objective_ahead(world, from);
    return object != EntityId::none ? std::optional(world.get<Transform>(object).position) : std::nullopt;
}

void draw_bearing(Vec3 place, const Camera& camera, const Lens& lens, float opacity, Overlay& overlay) {
    const Vec3 seen = glm::conjugate(camera.rotation) * (place - camera.position);
    const float distance = glm::length(seen);
    const float unit = std::max(lens.unit, 0.75F);
    // What is behind is at the side to turn to, however high it is.
    const Vec2 out = seen.z < -0.01F
                         ? Vec2(seen.x, -seen.y) * (lens.focal_length / -seen.z)
                         : Vec2(std::copysign(1.0F, seen.x), 0.3F * seen.z / std::max(distance, 0.01F)) * 1e5F;
    const float beyond = glm::length(out / (0.88F * lens.center));
    // It gives way to whatever is aimed at, and to what is within reach.
    opacity *= 0.8F * glm::smoothstep(2.0F, 4.0F, distance) *
               glm::mix(0.65F, 1.0F, glm::smoothstep(20 * unit, 90 * unit, glm::length(out)));
    if (opacity <= 0) {
        return;
    }
    const Vec2 at = lens.center + out / std::max(beyond, 1.0F);
    const Vec2 along = (beyond > 1 ? glm::normalize(out) : Vec2(0, 1)) * (6.5F * unit);
    const Vec2 across(-along.y, along.x);
    if (beyond > 1) {
        stroke({at + 1.4F * across, at + 1.4F * along, at - 1.4F * across}, 2 * unit, opacity, overlay);
        return;
    }
    const Vec2 over = at - Vec2(0, 22 * unit);
    stroke({over + across, over + along, over - across, over - along, over + across}, 1.5F * unit, opacity, overlay);
    overlay.add(Overlay::Text{number_text(std::round(distance)) + " m", over - Vec2(0, 18 * unit), 15 * unit,
                              faded(chalk, opacity), Align::center, Font::bold, true});
}

}  // namespace enfilade
