#include "features/walkers/detours.hpp"

#include <algorithm>

#include "features/walkers/routes.hpp"

namespace enfilade {
namespace {

/// Beside its radius, a walker leaves this much room at a corner, and has this much less on a line and in a squeeze.
constexpr float corner_room = 0.1F;
constexpr float line_leeway = 0.04F;
constexpr float squeeze_leeway = 0.06F;

/// A search among the corners of a few obstacles.
class WayRound {
public:
    WayRound(const Neighbourhood& near, const Foothold& from, float radius, Scout& scout)
        : near_(near), from_(from), radius_(radius), scout_(scout) {}

    [[nodiscard]] const Obstacle* covering(Vec3 point) const {
        const auto found = std::ranges::find_if(
            near_, [&](const Obstacle* each) { return each->gap_to(on_plan(point)) < radius_ - line_leeway; });
        return found != near_.end() ? *found : nullptr;
    }

    /// One who is too close to something already may come away from it.
    [[nodiscard]] bool is_crossed(Vec3 from, Vec3 to) const {
        return std::ranges::any_of(near_, [&](const Obstacle* each) {
            const float margin = std::min(radius_ - line_leeway, each->gap_to(on_plan(from)) - 0.005F);
            return each->meets(on_plan(from), on_plan(to), margin);
        });
    }

    [[nodiscard]] bool is_walk(const Foothold& from, Vec3 to) const {
        return !is_crossed(from.point, to) && scout_.is_clear(from, to);
    }

    /// The corners of the shortest way, from the goal back. Empty if there is none. It may go by those of a path.
    [[nodiscard]] std::vector<Vec3> corners_to(Vec3 goal, std::span<const Vec3> path) const {
        std::vector<Stop> stops{{from_, 0}};
        const auto add = [&](Vec2 place, float toll) {
            if (const std::optional<Foothold> ground = free_ground(place, from_.point.y)) {
                stops.push_back({.ground = *ground, .toll = toll});
            }
        };
        for (const Vec3& corner : path) {
            if (const std::optional<Foothold> ground = free_ground(on_plan(corner), corner.y)) {
                stops.push_back({*ground});
            }
        }
        for (const Obstacle* each : near_) {
            for (const Vec2 sign : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
                // One that stands well off is seen past sooner, so those who make for it together do not circle it.
                const Vec2 roomy = each->on_plan(sign * (each->half + radius_ + (3 * corner_room)));
                add(roomy, 0);
                add(each->on_plan(sign * (each->half + radius_ + corner_room)), 1);
            }
        }
        if (std::vector<Vec3> corners = search(stops, goal); !corners.empty()) {
            return corners;
        }
        // The way may lead round the end of a wall too, and those corners are not known.
        constexpr int spokes = 12;
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec2 way = on_plan(forward(facing(2 * pi * static_cast<float>(spoke) / spokes)));
            add(on_plan(from_.point) + (way * (0.4F * detour_range)), 0);
            add(on_plan(from_.point) + (way * (0.9F * detour_range)), 0);
        }
        return search(stops, goal);
    }

private:
    static constexpr float unreached = 1e9F;

    struct Stop {
        Foothold ground;
        /// Of the shortest way here that is known, and where that comes from.
        float length = unreached;
        const Stop* before = nullptr;
        bool done = false;
        /// Counts as so much more length.
        float toll = 0;
    };

    [[nodiscard]] std::vector<Vec3> search(std::vector<Stop> stops, Vec3 goal) const {
        const auto promise = [&](const Stop& stop) {
            return stop.done ? unreached : stop.length + glm::distance(stop.ground.point, goal);
        };
        for (Stop* best = stops.data(); promise(*best) < unreached;
             best = &*std::ranges::min_element(stops, {}, promise)) {
            best->done = true;
            if (is_walk(best->ground, goal)) {
                std::vector<Vec3> corners{goal};
                for (const Stop* stop = best; stop->before != nullptr; stop = stop->before) {
                    corners.push_back(stop->ground.point);
                }
                return corners;
            }
            for (Stop& stop : stops) {
                const float length = best->length + glm::distance(best->ground.point, stop.ground.point) + stop.toll;
                if (!stop.done && length < stop.length && is_walk(best->ground, stop.ground.point)) {
                    stop.length = length;
                    stop.before = best;
                }
            }
        }
        return {};
    }

    [[nodiscard]] std::optional<Foothold> free_ground(Vec2 place, float height) const {
        const std::optional<Foothold> ground = scout_.nearest({place.x, height, place.y}, 2 * corner_room, 1.5F);
        return ground && covering(ground->point) == nullptr ? ground : std::nullopt;
    }

    const Neighbourhood& near_;
    const Foothold& from_;
    float radius_;
    Scout& scout_;
};

/// Returns whether its leg is free, or it has found a way round, or it is as near as it can come to an end that is
/// covered.
bool find_detour(Walker& walker, const Foothold& foothold, const Neighbourhood& near, Scout& scout) {
    Route& route = walker.route;
    const WayRound way(near, foothold, walker.radius, scout);
    if (!way.is_crossed(foothold.point, route.corners[route.next])) {
        return true;
    }
    // It takes up its path well beyond, since the nearer corners may lead only to a gap that is stopped up.
    constexpr std::size_t corners_ahead = 3;
    std::size_t rejoins = std::min(route.next + corners_ahead, route.corners.size() - 1);
    while (rejoins + 1 < route.corners.size() && way.covering(route.corners[rejoins]) != nullptr) {
        ++rejoins;
    }
    Vec3 goal = route.corners[rejoins];
    const Obstacle* cover = way.covering(goal);
    if (cover != nullptr) {
        const Vec2 out = cover->normal_toward(on_plan(goal)) * (walker.radius - cover->gap_to(on_plan(goal)));
        goal += Vec3(out.x, 0, out.y);
        if (glm::length(on_plan(goal - foothold.point)) < 2 * corner_room) {
            route.detour.barred = true;
            return true;
        }
    }
    const std::vector<Vec3> corners = way.corners_to(goal, std::span(route.corners).first(rejoins).subspan(route.next));
    if (corners.empty()) {
        return false;
    }
    route.next = static_cast<std::uint32_t>(rejoins);
    route.detour.corners.assign(corners.begin() + (cover != nullptr ? 0 : 1), corners.end());
    return true;
}

/// Cuts the corners that it can, and returns whether it still has a detour to follow.
bool keep_to_detour(Walker& walker, const Foothold& foothold, const Neighbourhood& near, Scout& scout, bool thorough) {
    Route& route = walker.route;
    std::vector<Vec3>& corners = route.detour.corners;
    const Vec2 ahead = on_plan(corners.back() - foothold.point);
    const float distance = glm::length(ahead);
    if (!thorough && distance > 1) {
        return true;
    }
    const Neighbourhood solid = route.detour.pushes ? near.unyielding() : near;
    const WayRound way(solid, foothold, walker.radius, scout);
    if (distance < corner_room ||
        way.is_walk(foothold, corners.size() > 1 ? corners[corners.size() - 2] : route.corners[route.next])) {
        corners.pop_back();
        return !corners.empty();
    }
    // A wall that it has been jostled against is no reason to give up while it is still getting on.
    const bool gets_on = glm::dot(on_plan(walker.velocity), ahead) > 0.3F * distance;
    return !thorough ||
           (!way.is_crossed(foothold.point, corners.back()) && (gets_on || scout.is_clear(foothold, corners.back())));
}

}  // namespace

void review_detour(Walker& walker, const Foothold& foothold, const Neighbourhood& near, Scout& scout, Tick now,
                   bool thorough) {
    Route& route = walker.route;
    Detour& detour = route.detour;
    const Vec2 here = on_plan(foothold.point);
    if (detour.corners.empty() ? (detour.pushes || detour.barred) && !thorough
                               : keep_to_detour(walker, foothold, near, scout, thorough)) {
        return;
    }
    detour = {};
    if (find_detour(walker, foothold, near, scout)) {
        return;
    }
    // It has been jostled off its path, or has given up a detour half way.
    if (!scout.is_clear(foothold, route.corners[route.next])) {
        ask_for_path(route, now);
        return;
    }
    detour.pushes = true;
    const Neighbourhood firm = near.unyielding();
    if (firm.count == near.count || !find_detour(walker, foothold, firm, scout)) {
        detour.barred = std::ranges::any_of(firm, [&](const Obstacle* each) {
            return each->gap_to(here) < walker.radius + corner_room &&
                   each->meets(here, on_plan(route.corners[route.next]), walker.radius - (2 * squeeze_leeway));
        });
    }
}

Vec3 step_among(const Walker& walker, const Foothold& foothold, Vec2 step, const Neighbourhood& near, Scout& scout) {
    const Neighbourhood solid = walker.route.detour.pushes ? near.unyielding() : near;
    const Vec2 here = on_plan(foothold.point);
    const float margin = std::max(walker.radius - squeeze_leeway, walker.radius / 2);
    for (const Obstacle* each : solid) {
        if (each->gap_to(here + step) < margin) {
            const Vec2 normal = each->normal_toward(here);
            step -= normal * std::min(0.0F, glm::dot(step, normal) + std::max(each->gap_to(here) - margin, 0.0F));
        }
    }
    const Vec3 feet = step == Vec2(0) ? foothold.point : scout.slide(foothold, step).point;
    // Sliding along one thing may have taken it into another.
    const bool is_wedged = std::ranges::any_of(solid, [&](const Obstacle* each) {
        return each->gap_to(on_plan(feet)) < std::min(0.9F * margin, each->gap_to(here) - 1e-4F);
    });
    return is_wedged ? foothold.point : feet;
}

}  // namespace enfilade
