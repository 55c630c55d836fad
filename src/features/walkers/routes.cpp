#include "features/walkers/routes.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace enfilade {
namespace {

/// A goal that is nearer than this, and in plain view, is walked to without a search.
constexpr float plain_view = 30;
/// Nearer than this to a corner is at it.
constexpr float touch = 0.04F;

float distance_on_plan(Vec3 a, Vec3 b) {
    return glm::length(on_plan(a - b));
}

bool is_on_last_leg(const Route& route) {
    return route.next + 1 >= route.corners.size();
}

void follow_goal(Route& route, const Foothold& foothold, Scout& scout, Tick now, bool thorough) {
    const float distance = glm::distance(foothold.point, route.goal);
    if ((thorough || is_on_last_leg(route)) && distance < plain_view && scout.is_clear(foothold, route.goal)) {
        Detour detour = std::move(route.detour);
        end_route(route, Walking::moving);
        route.detour = std::move(detour);
        route.corners.push_back(route.goal);
        route.planned = route.goal;
        return;
    }
    // The further off the goal is, the further it may stray before the path is worth finding again.
    const float strayed = route.planned ? glm::distance(*route.planned, route.goal) : distance;
    if (route.corners.empty() || strayed > std::max(1.0F, distance / 4)) {
        ask_for_path(route, now);
    }
    if (strayed > std::max(3.0F, distance / 2)) {
        route.corners.clear();
        route.next = 0;
    }
}

void choose_corner(Route& route, const Foothold& foothold, Scout& scout, Tick now, bool thorough) {
    const float distance = distance_on_plan(foothold.point, route.corners[route.next]);
    if (!is_on_last_leg(route) &&
        (distance < touch || ((thorough || distance < 1) && scout.is_clear(foothold, route.corners[route.next + 1])))) {
        ++route.next;
    } else if (thorough && distance > 0.3F && !scout.is_clear(foothold, route.corners[route.next])) {
        // It has been pushed off its path.
        if (route.next > 0 && distance_on_plan(foothold.point, route.corners[route.next - 1]) > 0.3F &&
            scout.is_clear(foothold, route.corners[route.next - 1])) {
            --route.next;
        } else {
            ask_for_path(route, now);
        }
    }
}

/// At the end of its path, or as near as those who got there first allow.
bool can_go_no_further(const Walker& walker, Vec3 feet) {
    const Route& route = walker.route;
    constexpr float throng = 4;
    if (distance_on_plan(feet, route.corners.back()) > throng) {
        return false;
    }
    const float remaining = remaining_of(route, feet);
    return remaining < touch ||
           (remaining < throng && walker.footwork.held_up > 0.4F && !is_there(route, route.corners.back()));
}

}  // namespace

bool is_there(const Route& route, Vec3 feet) {
    constexpr float storey = 2;
    return distance_on_plan(feet, route.goal) <= std::max(route.within, 2 * touch) &&
           std::abs(feet.y - route.goal.y) <= std::max(route.within, storey);
}

void end_route(Route& route, Walking walking) {
    route.walking = walking;
    route.corners.clear();
    route.next = 0;
    route.planned.reset();
    route.detour = {};
    route.asked.reset();
}

void ask_for_path(Route& route, Tick now) {
    route.asked = route.asked.value_or(now);
}

void review_route(Walker& walker, const Foothold& foothold, Scout& scout, Tick now, bool thorough) {
    Route& route = walker.route;
    if (route.planned != route.goal || route.corners.empty()) {
        follow_goal(route, foothold, scout, now, thorough);
    }
    if (route.corners.empty() || !route.detour.corners.empty()) {
        return;
    }
    choose_corner(route, foothold, scout, now, thorough);
    if (!route.asked && can_go_no_further(walker, foothold.point) && !is_there(route, foothold.point)) {
        if (route.planned && glm::distance(*route.planned, route.goal) < 0.25F) {
            route.walking = Walking::blocked;
        } else {
            ask_for_path(route, now);
        }
    }
}

void plan_route(Route& route, const Foothold& foothold, Scout& scout) {
    const Vec3 last_end = route.corners.empty() ? foothold.point : route.corners.back();
    scout.find_path(foothold, route.goal, route.corners);
    route.next = 0;
    route.planned = route.goal;
    route.detour = {};
    route.asked.reset();
    if (glm::distance(last_end, route.corners.back()) > touch) {
        route.walking = Walking::moving;
    }
}

float remaining_of(const Route& route, Vec3 feet) {
    float length = 0;
    for (const Vec3& corner : std::views::reverse(route.detour.corners)) {
        length += distance_on_plan(std::exchange(feet, corner), corner);
    }
    for (std::size_t i = route.next; i < route.corners.size(); ++i) {
        length += distance_on_plan(i == route.next ? feet : route.corners[i - 1], route.corners[i]);
    }
    return length;
}

}  // namespace enfilade
