#include "enfilade/rules/waypoints/navigator.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace enfilade {
namespace {

using StopIndex = std::optional<std::uint32_t>;

constexpr float no_way = std::numeric_limits<float>::infinity();

bool serves(const Roadmap& map, std::uint32_t stop, StopIndex goal) {
    return !goal || map.leads(stop, *goal);
}

bool has_road(std::span<const Roadmap::Road> roads, std::uint32_t stop) {
    return std::ranges::find(roads, stop, &Roadmap::Road::stop) != roads.end();
}

StopIndex nearest_stop(const Roadmap& map, Vec3 position, StopIndex goal) {
    StopIndex nearest;
    float least = no_way;
    for (std::uint32_t i = 0; i < map.stops().size(); ++i) {
        const float distance = glm::distance(position, map.stops()[i].point.nearest(position));
        if (distance < least && serves(map, i, goal)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/// The far end of the nearest road, so that one who has lost their waypoint goes on rather than back.
StopIndex rejoin(const Roadmap& map, Vec3 position, StopIndex after, StopIndex goal) {
    StopIndex nearest;
    float least = no_way;
    for (std::uint32_t i = 0; i < map.stops().size(); ++i) {
        for (const Roadmap::Road& road : map.stops()[i].out) {
            const Waypoint way{.at = map.stops()[i].point.centre(), .line = map.stops()[road.stop].point.centre()};
            const float distance = glm::distance(position, way.nearest(position));
            if (distance < least && serves(map, road.stop, goal) && (!after || map.leads(*after, i))) {
                least = distance;
                nearest = road.stop;
            }
        }
    }
    return nearest ? nearest : nearest_stop(map, position, goal);
}

/// What to make for in a map that may have been edited.
StopIndex find_next(const Navigator& navigator, const Roadmap& map, Vec3 position, StopIndex goal) {
    const StopIndex next = navigator.next.find(map);
    const bool is_of_use = next && serves(map, *next, goal);
    if (navigator.last.name.empty()) {
        return is_of_use ? next : nearest_stop(map, position, goal);
    }
    if (!is_of_use) {
        return rejoin(map, position, std::nullopt, goal);
    }
    const StopIndex last = navigator.last.find(map);
    if (!last || has_road(navigator.is_going_back ? map.stops()[*last].in : map.stops()[*last].out, *next)) {
        return next;
    }
    // Its road has been split, and it keeps to the parts; or cut, and it finds another.
    return map.leads(*last, *next) ? rejoin(map, position, last, next) : rejoin(map, position, std::nullopt, goal);
}

StopIndex pick_by_weight(std::span<const Roadmap::Road> roads, Random& random, auto will_do) {
    StopIndex picked;
    float total = 0;
    for (const Roadmap::Road& road : roads) {
        if (will_do(road.stop)) {
            total += road.weight;
            picked = random.unit() * total < road.weight || !picked ? road.stop : picked;
        }
    }
    return picked;
}

StopIndex pick_shortest(const Roadmap& map, std::uint32_t here, std::uint32_t goal) {
    StopIndex picked;
    float least = no_way;
    for (const Roadmap::Road& road : map.stops()[here].out) {
        const float rest = map.distance(road.stop, goal);
        if (rest < map.distance(here, goal) && road.length + rest < least) {
            least = road.length + rest;
            picked = road.stop;
        }
    }
    return picked;
}

/// With no goal. It turns round on a two-way road only where there is no other.
StopIndex roam(Navigator& navigator, const Roadmap& map, std::uint32_t here) {
    const Roadmap::Stop& stop = map.stops()[here];
    const StopIndex last = navigator.last.find(map);
    const auto any = [](std::uint32_t /*stop*/) { return true; };
    StopIndex next = pick_by_weight(stop.out, navigator.random, [&](std::uint32_t other) { return other != last; });
    if (!next && (!navigator.is_going_back || stop.in.empty())) {
        next = pick_by_weight(stop.out, navigator.random, any);
    }
    navigator.is_going_back = !next && navigator.turns_back;
    return navigator.is_going_back ? pick_by_weight(stop.in, navigator.random, any) : next;
}

Vec3 own_place(const Navigator& navigator, const Roadmap::Stop& stop) {
    constexpr float drift = 0.15F;
    // A fork, so that the place is the same each time that it is asked for.
    Random random = navigator.random.fork(0);
    float side = navigator.lane + random.between(-drift, drift);
    side = (2 * std::clamp(side, -1.0F, 1.0F)) - side;
    const float depth = random.between(-1, 1) * (stop.point.area ? 1 : std::sqrt(1 - (side * side)));
    return stop.point.centre() + (stop.across * side) + (stop.along * depth);
}

bool is_within(Vec3 position, Vec3 place, float within) {
    constexpr float storey = 2;
    const Vec3 way = place - position;
    return glm::length(Vec2(way.x, way.z)) <= within && std::abs(way.y) <= std::max(within, storey);
}

bool has_reached(const Navigator& navigator, const Roadmap::Stop& stop, bool is_goal, Vec3 position, float within) {
    const Vec3 place = own_place(navigator, stop);
    if (is_within(position, place, within)) {
        return true;
    }
    if (is_goal || stop.out.empty()) {
        return false;
    }
    // One who starts on it, or is carried past it by a crowd, does not turn back.
    return navigator.last.name.empty()
               ? is_within(position, stop.point.nearest(position), within)
               : is_within(position, place, 2 * within) && glm::dot(position - place, place - navigator.last.at) > 0;
}

}  // namespace

std::optional<std::uint32_t> Bookmark::find(const Roadmap& map) const {
    if (name.empty()) {
        return std::nullopt;
    }
    StopIndex found = map.find(name);
    for (std::uint32_t i = 0; !found && i < map.stops().size(); ++i) {
        found = map.stops()[i].point.at == at ? StopIndex(i) : std::nullopt;
    }
    return found;
}

void Bookmark::set(const Roadmap::Stop& stop) {
    name = stop.name;
    at = stop.point.at;
}

Result<Navigator> Navigator::start(const Roadmap& map, std::string_view from, std::string_view to, Branching by,
                                   Random random) {
    const StopIndex first = map.find(from);
    const StopIndex end = map.find(to);
    if ((!first && !from.empty()) || (!end && !to.empty())) {
        return Error{"the graph has no waypoint " + in_quotes(first || from.empty() ? to : from)};
    }
    if (first && !serves(map, *first, end)) {
        return Error{"no way leads from " + in_quotes(from) + " to " + in_quotes(to)};
    }
    Navigator navigator{.by = by, .lane = random.between(-1, 1), .random = random};
    if (first) {
        navigator.next.set(map.stops()[*first]);
    }
    if (end) {
        navigator.goal.set(map.stops()[*end]);
    }
    return navigator;
}

std::optional<Vec3> Navigator::steer(const Roadmap& map, Vec3 position, float within) {
    if (has_arrived) {
        return aim(map).value_or(next.at);
    }
    const StopIndex end = goal.find(map);
    if (!end && !goal.name.empty()) {
        return std::nullopt;
    }
    const StopIndex stop = find_next(*this, map, position, end);
    if (!stop) {
        return std::nullopt;
    }
    if (stop != next.find(map)) {
        last = {};
        is_going_back = false;
    }
    next.set(map.stops()[*stop]);
    for (Bookmark* mark : {&goal, &last}) {
        if (const StopIndex found = mark->find(map)) {
            mark->set(map.stops()[*found]);
        }
    }
    // Only a few at once, since a whole ring may be within reach.
    for (int passed = 0; passed < 4 && !has_arrived; ++passed) {
        const StopIndex here = next.find(map);
        if (!here || !has_reached(*this, map.stops()[*here], here == end, position, within)) {
            break;
        }
        pass(map);
    }
    return aim(map);
}

void Navigator::pass(const Roadmap& map) {
    const StopIndex here = next.find(map);
    const StopIndex end = goal.find(map);
    if (!here || has_arrived || (!end && !goal.name.empty())) {
        return;
    }
    StopIndex onward;
    if (!end) {
        onward = roam(*this, map, *here);
        has_arrived = !onward && !turns_back;
    } else if (here == end) {
        has_arrived = true;
    } else if (by == Branching::shortest) {
        onward = pick_shortest(map, *here, *end);
    } else {
        onward = pick_by_weight(map.stops()[*here].out, random, [&](auto stop) { return map.leads(stop, *end); });
    }
    if (onward) {
        last.set(map.stops()[*here]);
        next.set(map.stops()[*onward]);
        random.next();
    }
}

std::optional<Vec3> Navigator::aim(const Roadmap& map) const {
    const StopIndex stop = next.find(map);
    return stop ? std::optional(own_place(*this, map.stops()[*stop])) : std::nullopt;
}

std::vector<Choice> choices_of(Branching /*branching*/) {
    return {{"weight", "At random, by the weights of the connections."},
            {"shortest", "By the shortest way to the goal."}};
}

void Bookmark::describe(Fields<Bookmark>& fields) {
    fields.call("bookmark", "A waypoint, remembered.");
    fields.add("name", &Bookmark::name, "What it was called.");
    fields.add("at", &Bookmark::at, "Where it was.").unit(Quantity::length).range(-1e6, 1e6);
}

void Navigator::describe(Fields<Navigator>& fields) {
    fields.call("navigator", "A way through a graph of waypoints.");
    fields.add("by", &Navigator::by, "How it chooses at a fork.");
    fields.add("goal", &Navigator::goal, "Where it ends.");
    fields.add("turns_back", &Navigator::turns_back, "Whether it turns back at a dead end.");
    fields.add("last", &Navigator::last, "What it last reached.");
    fields.add("next", &Navigator::next, "What it is making for.");
    fields.add("is_going_back", &Navigator::is_going_back, "Whether it is on its way out of a dead end.");
    fields.add("has_arrived", &Navigator::has_arrived, "Whether it has ended.");
    fields.add("lane", &Navigator::lane, "From -1 on the left to 1 on the right.").range(-1, 1);
    fields.add("random", &Navigator::random, "For its choices.");
}

}  // namespace enfilade
