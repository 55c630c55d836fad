#pragma once

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "enfilade/world/sketch.hpp"
#include "enfilade/world/world.hpp"

/// What the standard overlays have in common.
namespace enfilade::sketching {

[[nodiscard]] inline Color thinned(Color color, float share) {
    color.a *= share;
    return color;
}

/// Bright for what is selected, and faint for the rest.
[[nodiscard]] inline Color stressed(Color color, bool is_selected) {
    return thinned(color, is_selected ? 1 : 0.35F);
}

/// To two decimal places at most.
[[nodiscard]] inline std::string figure(float number) {
    return number_text((std::round(double{number} * 100) / 100) + 0.0);
}
[[nodiscard]] inline std::string metres(float length) {
    return figure(length) + " m";
}
[[nodiscard]] inline std::string metres(Vec3 size) {
    return figure(size.x) + " × " + figure(size.y) + " × " + metres(size.z);
}
[[nodiscard]] inline std::string degrees(float angle) {
    return figure(angle / degree) + "°";
}

/// Adds to a list with commas.
inline void list(std::string& text, std::string_view item) {
    text.append(text.empty() ? "" : ", ").append(item);
}

/// The corners go round it.
inline void quad(Sketch& sketch, const std::array<Vec3, 4>& corners, Color color) {
    sketch.faces.push_back({{corners[0], corners[1], corners[2]}, color});
    sketch.faces.push_back({{corners[0], corners[2], corners[3]}, color});
}

/// Marks a point with a line along each axis.
inline void star(Sketch& sketch, Vec3 point, float radius, Color color) {
    for (const Vec3 arm : {Vec3(radius, 0, 0), Vec3(0, radius, 0), Vec3(0, 0, radius)}) {
        sketch.line(point - arm, point + arm, color);
    }
}

/// Joins the points `at` angles from `from` to `to`.
void arc(Sketch& sketch, float from, float to, Color color, auto at) {
    const int steps = std::max(1, static_cast<int>(std::ceil((to - from) / (7.5F * degree))));
    Vec3 last = at(from);
    for (int step = 1; step <= steps; ++step) {
        const Vec3 next = at(std::lerp(from, to, static_cast<float>(step) / static_cast<float>(steps)));
        sketch.line(std::exchange(last, next), next, color);
    }
}

/// At most so many of those that have a T, so that a crowd costs no more than a few: the selected one, then the nearest
/// to the eye.
template <class T>
[[nodiscard]] std::vector<EntityId> nearest(const World& world, const Sketch& sketch, std::size_t most) {
    std::vector<std::pair<float, EntityId>> ranks;
    for (const auto [entity, component] : world.each<T>()) {
        const float distance = glm::distance(world.get<Transform>(entity).position, sketch.eye);
        ranks.emplace_back(entity == sketch.selected ? -1 : distance, entity);
    }
    std::vector<EntityId> found(std::min(most, ranks.size()));
    std::ranges::partial_sort(ranks, ranks.begin() + std::ssize(found));
    std::ranges::transform(std::span(ranks).first(found.size()), found.begin(), &std::pair<float, EntityId>::second);
    return found;
}

}  // namespace enfilade::sketching
