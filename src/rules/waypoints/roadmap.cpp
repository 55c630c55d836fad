#include "enfilade/rules/waypoints/roadmap.hpp"

#include <algorithm>
#include <queue>

namespace enfilade {
namespace {

Vec3 level_direction(Vec3 way) {
    way.y = 0;
    return glm::length(way) > 1e-3F ? glm::normalize(way) : Vec3(0);
}

/// Left and right go by the way that traffic flows, so a lane holds whichever end of a line was written first.
void lay_lanes(Roadmap::Stop& stop, std::span<const Roadmap::Stop> stops) {
    const Waypoint& point = stop.point;
    const auto mean_direction = [&](const std::vector<Roadmap::Road>& roads) {
        Vec3 sum(0);
        for (const Roadmap::Road& road : roads) {
            sum += level_direction(stops[road.stop].point.centre() - point.centre());
        }
        return level_direction(sum);
    };
    const Vec3 flow = level_direction(mean_direction(stop.out) - mean_direction(stop.in));
    const Vec3 ahead = flow != Vec3(0) ? flow : Vec3(0, 0, -1);
    const Vec3 right(-ahead.z, 0, ahead.x);
    if (point.line) {
        stop.across = (*point.line - point.at) / 2.0F;
    } else if (point.area) {
        stop.across = {point.area->x / 2, 0, 0};
        stop.along = {0, 0, point.area->y / 2};
        if (std::abs(right.z) > std::abs(right.x)) {
            std::swap(stop.across, stop.along);
        }
    } else {
        stop.across = right * point.radius;
        stop.along = ahead * point.radius;
    }
    stop.across *= glm::dot(stop.across, right) < 0 ? -1.0F : 1.0F;
    stop.along *= glm::dot(stop.along, ahead) < 0 ? -1.0F : 1.0F;
}

/// Dijkstra's search, backward from the goal.
void measure_ways_to(std::uint32_t goal, std::span<const Roadmap::Stop> stops, std::span<float> distances) {
    using Found = std::pair<float, std::uint32_t>;
    std::priority_queue<Found, std::vector<Found>, std::greater<>> open;
    distances[goal] = 0;
    open.emplace(0.0F, goal);
    while (!open.empty()) {
        const auto [distance, stop] = open.top();
        open.pop();
        if (distance > distances[stop]) {
            continue;
        }
        for (const Roadmap::Road& road : stops[stop].in) {
            // Every road must count for something, or the shortest way could go round a ring for ever.
            const float further = std::max(distance + road.length, std::nextafter(distance, 2 * (distance + 1)));
            if (further < distances[road.stop]) {
                distances[road.stop] = further;
                open.emplace(further, road.stop);
            }
        }
    }
}

}  // namespace

Result<Roadmap> Roadmap::from(const WaypointGraph& graph) {
    if (const Faults faults = find_faults(graph); !faults.empty()) {
        return Error{faults[0].path + (faults[0].path.empty() ? "" : ": ") + faults[0].message};
    }
    Roadmap map;
    std::vector<Stop>& stops = map.stops_;
    for (const auto& [name, point] : graph.points) {
        stops.push_back({name, point});
    }
    for (std::uint32_t from = 0; from < stops.size(); ++from) {
        for (const auto& [name, weight] : stops[from].point.to) {
            if (const std::optional<std::uint32_t> to = map.find(name); to && weight > 0) {
                const float length = glm::distance(stops[from].point.centre(), stops[*to].point.centre());
                stops[from].out.push_back({*to, weight, length});
                stops[*to].in.push_back({from, weight, length});
            }
        }
    }
    map.distances_.assign(stops.size() * stops.size(), std::numeric_limits<float>::infinity());
    for (std::uint32_t stop = 0; stop < stops.size(); ++stop) {
        lay_lanes(stops[stop], stops);
        measure_ways_to(stop, stops, std::span(map.distances_).subspan(stop * stops.size(), stops.size()));
    }
    return map;
}

std::optional<std::uint32_t> Roadmap::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(stops_, name, std::less<>(), &Stop::name);
    if (found == stops_.end() || found->name != name) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - stops_.begin());
}

}  // namespace enfilade
