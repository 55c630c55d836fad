#include "shell/view/bearing.hpp"

#include "core/text.hpp"
#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/way_ahead.hpp"
#include "features/portal/portal.hpp"
#include "features/targets/targets.hpp"

namespace enfilade {
namespace {

/// The colour of an objective's announcement, with a rim that shows on sand and sky.
constexpr Color chalk{0.55F, 0.95F, 1};
constexpr Color shade{0.02F, 0.04F, 0.06F, 0.85F};

void stroke(std::initializer_list<Vec2> points, float width, float opacity, Overlay& overlay) {
    for (const auto& [more, color] : {std::pair(3.0F, shade), std::pair(0.0F, chalk)}) {
        for (const auto* point = points.begin() + 1; point != points.end(); ++point) {
            overlay.add(Overlay::Line{*(point - 1), *point, width + more, faded(color, opacity)});
        }
    }
}

/// The nearest target that stands in the present stage, or the button that begins the first run.
std::optional<Vec3> course_ahead(const World& world, Vec3 from) {
    const auto* course = world.level().find<Course>();
    if (course == nullptr) {
        return std::nullopt;
    }
    const auto& run = world.resource<CourseRun>();
    if (const auto* start = world.find<Transform>(world.placed(course->start));
        start != nullptr && run.status == CourseRun::Status::idle) {
        return start->position;
    }
    const auto stage = std::ranges::find(course->stages, run.stage, &Course::Stage::name);
    if (run.status != CourseRun::Status::running || stage == course->stages.end()) {
        return std::nullopt;
    }
    std::optional<Vec3> nearest;
    for (const std::string& name : stage->targets) {
        const EntityId entity = world.placed(name);
        if (const auto* target = world.find<Target>(entity); target != nullptr && !target->down) {
            const Vec3 place = world.get<Transform>(entity).apply(target->centre);
            nearest = nearest && glm::distance(*nearest, from) <= glm::distance(place, from) ? *nearest : place;
        }
    }
    return nearest;
}

}  // namespace

std::optional<Vec3> way_ahead(const World& world, Vec3 from) {
    for (const auto [entity, portal] : world.each<Portal>()) {
        if (portal.latch.is_armed()) {
            return world.get<Transform>(entity).apply({0, portal.opening.y / 2, 0});
        }
    }
    const EntityId object = objective_ahead(world, from);
    return object != EntityId::none ? std::optional(world.get<Transform>(object).position) : course_ahead(world, from);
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
    opacity *= glm::smoothstep(2.0F, 4.0F, distance) *
               glm::mix(0.75F, 1.0F, glm::smoothstep(20 * unit, 90 * unit, glm::length(out)));
    if (opacity <= 0) {
        return;
    }
    const Vec2 at = lens.center + out / std::max(beyond, 1.0F);
    const Vec2 along = (beyond > 1 ? glm::normalize(out) : Vec2(0, 1)) * (8 * unit);
    const Vec2 across(-along.y, along.x);
    if (beyond > 1) {
        stroke({at + 1.4F * across, at + 1.4F * along, at - 1.4F * across}, 3 * unit, opacity, overlay);
        return;
    }
    const Vec2 over = at - Vec2(0, 22 * unit);
    stroke({over + across, over + along, over - across, over - along, over + across}, 2.2F * unit, opacity, overlay);
    overlay.add(Overlay::Text{.text = number_text(std::round(distance)) + " m",
                              .position = over - Vec2(0, 21 * unit),
                              .size = 17 * unit,
                              .color = faded(chalk, opacity),
                              .align = Align::center,
                              .font = Font::bold,
                              .outline = faded(shade, opacity)});
}

}  // namespace enfilade
