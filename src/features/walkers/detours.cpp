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
    WayRound(const Surroundings& near, const Foothold& from, float radius, Scout& scout)
        : near_(near), from_(from), radius_(radius), scout_(scout) {}

    [[nodiscard]] const Obstacle* covering(Vec3 point) const {
        const auto found = std::ranges::find_if(
            near_, [&](const Obstacle* each) { return each->gap_to(on_plan(point)) < radius_ - line_leeway; });
        return found != near_.end() ? *found : nullptr;
    }

    /// The share of a line after which it has passed all that is on it. One who is too close already may come away.
    [[nodiscard]] std::optional<float> crossed(Vec3 from, Vec3 to) const {
        std::optional<float> last;
        for (const Obstacle* each : near_) {
            const float margin = std::min(radius_ - line_leeway, each->gap_to(on_plan(from)) - 0.005F);
            last = std::max(last, each->crossed_by(on_plan(from), on_plan(to), margin));
        }
        return last;
    }

    /// Where it takes up its path again, and whether that is short of the end, which is covered. Nothing if its leg is
    /// free.
    [[nodiscard]] std::optional<std::pair<Vec3, bool>> far_side(const Route& route) const {
        std::size_t next = route.next;
        const std::optional<float> share = crossed(from_.point, route.corners[next]);
        if (!share) {
            return std::nullopt;
        }
        constexpr float beyond = 1.5F;
        const float rejoins = *share + (beyond / std::max(glm::distance(from_.point, route.corners[next]), 1e-3F));
        const Vec3 on_leg = glm::mix(from_.point, route.corners[next], std::min(rejoins, 1.0F));
        if (const std::optional<Foothold> ground =
                rejoins < 1 ? free_ground(on_plan(on_leg), on_leg.y) : std::nullopt) {
            return std::pair(ground->point, false);
        }
        while (next + 1 < route.corners.size() && covering(route.corners[next]) != nullptr) {
            ++next;
        }
        const Vec3 corner = route.corners[next];
        const Obstacle* cover = covering(corner);
        if (cover == nullptr) {
            return std::pair(corner, false);
        }
        const Vec2 out = cover->normal_toward(on_plan(corner)) * (radius_ - cover->gap_to(on_plan(corner)));
        return std::pair(corner + Vec3(out.x, 0, out.y), true);
    }

    /// The first corner of the shortest way, which may be the goal itself.
    [[nodiscard]] std::optional<Vec3> first_corner_to(Vec3 goal) {
        stops_[count_++] = {from_, 0};
        for (const Obstacle* each : near_) {
            for (const Vec2 sign : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
                const Vec2 corner = each->on_plan(sign * (each->half + radius_ + corner_room));
                const std::optional<Foothold> ground = free_ground(corner, from_.point.y);
                if (ground && glm::distance(ground->point, from_.point) > 0.05F) {
                    stops_[count_++] = {*ground};
                }
            }
        }
        const auto stops = std::span(stops_).first(count_);
        const auto promise = [&](const Stop& stop) {
            return stop.done ? unreached : stop.length + glm::distance(stop.ground.point, goal);
        };
        for (Stop* best = stops.data(); promise(*best) < unreached;
             best = &*std::ranges::min_element(stops, {}, promise)) {
            best->done = true;
            if (is_walk(best->ground, goal)) {
                return best->first.value_or(goal);
            }
            for (Stop& stop : stops) {
                const float length = best->length + glm::distance(best->ground.point, stop.ground.point);
                if (!stop.done && length < stop.length && is_walk(best->ground, stop.ground.point)) {
                    stop.length = length;
                    stop.first = best->first.value_or(stop.ground.point);
                }
            }
        }
        return std::nullopt;
    }

private:
    static constexpr float unreached = 1e9F;

    struct Stop {
        Foothold ground;
        /// Of the shortest way here that is known, and its first corner.
        float length = unreached;
        std::optional<Vec3> first;
        bool done = false;
    };

    [[nodiscard]] std::optional<Foothold> free_ground(Vec2 place, float height) const {
        const std::optional<Foothold> ground = scout_.nearest({place.x, height, place.y}, 2 * corner_room, 1.5F);
        return ground && covering(ground->point) == nullptr ? ground : std::nullopt;
    }

    [[nodiscard]] bool is_walk(const Foothold& from, Vec3 to) const {
        return !crossed(from.point, to) && scout_.is_clear(from, to);
    }

    const Surroundings& near_;
    const Foothold& from_;
    float radius_;
    Scout& scout_;
    std::array<Stop, (4 * Surroundings::most) + 1> stops_;
    std::size_t count_ = 0;
};

/// Nothing if there is no way round.
std::optional<Detour> find_detour(const Walker& walker, const Foothold& foothold, const Surroundings& near,
                                  Scout& scout) {
    if (near.count == 0) {
        return Detour{};
    }
    WayRound way(near, foothold, walker.radius, scout);
    const auto far_side = way.far_side(walker.route);
    if (!far_side) {
        return Detour{};
    }
    const auto [goal, is_short] = *far_side;
    if (is_short && glm::length(on_plan(goal - foothold.point)) < 2 * corner_room) {
        return Detour{.barred = true};
    }
    const std::optional<Vec3> corner = way.first_corner_to(goal);
    return corner ? std::optional(Detour{corner}) : std::nullopt;
}

}  // namespace

void review_detour(Walker& walker, const Foothold& foothold, const Surroundings& near, Scout& scout, bool thorough) {
    Route& route = walker.route;
    Detour& detour = route.detour;
    const Vec2 here = on_plan(foothold.point);
    const bool is_settled =
        detour.corner ? glm::distance(on_plan(*detour.corner), here) > 0.5F : detour.pushes || detour.barred;
    if (is_settled && !thorough) {
        return;
    }
    if (const std::optional<Detour> round_all = find_detour(walker, foothold, near, scout)) {
        detour = *round_all;
        return;
    }
    const Surroundings firm = near.unyielding();
    const auto stops_it = [&](const Obstacle* each) {
        return each->gap_to(here) < walker.radius + corner_room &&
               each->crossed_by(here, on_plan(route.corners[route.next]), walker.radius - (2 * squeeze_leeway));
    };
    const std::optional<Detour> round_firm =
        firm.count < near.count ? find_detour(walker, foothold, firm, scout) : std::nullopt;
    detour = round_firm.value_or(Detour{.barred = std::ranges::any_of(firm, stops_it)});
    detour.pushes = true;
}

Vec3 step_among(const Walker& walker, const Foothold& foothold, Vec2 step, const Surroundings& near, Scout& scout) {
    const Surroundings solid = walker.route.detour.pushes ? near.unyielding() : near;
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
