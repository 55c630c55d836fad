#include "enfilade/rules/waypoints/graph.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"

namespace enfilade {
namespace {

Error no_such_waypoint(const WaypointGraph& graph, const std::string& name) {
    std::vector<std::string_view> known;
    known.reserve(graph.points.size());
    for (const auto& [other, point] : graph.points) {
        known.emplace_back(other);
    }
    return {"the graph has no waypoint " + in_quotes(name) + suggest(name, known)};
}

/// So that it can stand bare as a key in a file, and in a path of keys.
Result<> check_spelling(const std::string& name) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    if (name.empty() || name.find_first_not_of(letters) != std::string::npos) {
        return Error{"a waypoint's name is made of letters, digits, - and _, unlike " + in_quotes(name)};
    }
    return {};
}

Result<> check_new_name(const WaypointGraph& graph, const std::string& name) {
    return graph.points.contains(name) ? Error{"the graph already has a waypoint " + in_quotes(name)}
                                       : check_spelling(name);
}

Result<> check_ends(const WaypointGraph& graph, const std::string& from, const std::string& to) {
    if (from == to) {
        return Error{in_quotes(from) + " cannot lead to itself"};
    }
    return graph.points.contains(to) ? Result<>() : no_such_waypoint(graph, to);
}

Result<> check_connected(const WaypointGraph& graph, const std::string& from, const std::string& to) {
    if (!graph.points.contains(from)) {
        return no_such_waypoint(graph, from);
    }
    return graph.points.at(from).to.contains(to) ? Result<>()
                                                 : Error{in_quotes(from) + " does not lead to " + in_quotes(to)};
}

/// Puts the waypoint under the name, if it is fit to be there.
Result<> put_waypoint(WaypointGraph& graph, const std::string& name, Waypoint point) {
    if (const Faults faults = find_faults(point); !faults.empty()) {
        return Error{join_path(name, faults[0].path) + ": " + faults[0].message};
    }
    for (const auto& [to, weight] : point.to) {
        if (Result<> ends = check_ends(graph, name, to); !ends) {
            return ends;
        }
    }
    graph.points[name] = std::move(point);
    return {};
}

float half_width_of(const Waypoint& point) {
    if (point.line) {
        return glm::distance(point.at, *point.line) / 2;
    }
    return point.area ? std::min(point.area->x, point.area->y) / 2 : point.radius;
}

Waypoint half_way(const Waypoint& a, const Waypoint& b) {
    if (a.line && b.line) {
        const bool agree = glm::dot(*a.line - a.at, *b.line - b.at) >= 0;
        return {.at = (a.at + (agree ? b.at : *b.line)) / 2.0F, .line = (*a.line + (agree ? *b.line : b.at)) / 2.0F};
    }
    return {.at = (a.centre() + b.centre()) / 2.0F, .radius = std::min(half_width_of(a), half_width_of(b))};
}

void check_graph(const WaypointGraph& graph, Faults& faults) {
    if (graph.points.size() > WaypointGraph::most_points) {
        faults.push_back({"", "a graph has at most " + std::to_string(WaypointGraph::most_points) + " waypoints"});
        return;
    }
    for (const auto& [name, point] : graph.points) {
        if (const Result<> spelling = check_spelling(name); !spelling) {
            faults.push_back({name, spelling.error().message});
        }
        for (const auto& [to, weight] : point.to) {
            if (const Result<> ends = check_ends(graph, name, to); !ends) {
                faults.push_back({join_path(join_path(name, "to"), to), ends.error().message});
            }
        }
    }
}

}  // namespace

Vec3 Waypoint::nearest(Vec3 place) const {
    if (line) {
        const Vec3 way = *line - at;
        return at + (way * std::clamp(glm::dot(place - at, way) / std::max(glm::dot(way, way), 1e-12F), 0.0F, 1.0F));
    }
    if (area) {
        const Vec3 half(area->x / 2, 0, area->y / 2);
        return glm::clamp(place, at - half, at + half);
    }
    const Vec3 out(place.x - at.x, 0, place.z - at.z);
    return at + (out * (radius / std::max({glm::length(out), radius, 1e-6F})));
}

void Waypoint::describe(Fields<Waypoint>& fields) {
    using enum Quantity;
    fields.call("waypoint", "A point, a line or an area on a route.");
    fields.add("at", &Waypoint::at, "Where it is.").unit(length).range(-1e6, 1e6).required();
    fields.add("line", &Waypoint::line, "Makes it a line from `at` to here.").unit(length).range(-1e6, 1e6);
    fields.add("area", &Waypoint::area, "Makes it a rectangle about `at`, of this size along X and Z.")
        .unit(length)
        .range(0, 1e6);
    fields.add("radius", &Waypoint::radius, "Makes it a disc about `at`.").unit(length).range(0, 1e6);
    fields.add("to", &Waypoint::to, "The waypoints that it leads to, each with a weight. 0 closes the way.")
        .names("waypoint")
        .range(0, WaypointGraph::heaviest);
    fields.check([](const Waypoint& point, Faults& faults) {
        if (int{point.line.has_value()} + int{point.area.has_value()} + int{point.radius > 0} > 1) {
            faults.push_back({"", "give only one of line, area and radius"});
        }
    });
}

void WaypointGraph::describe(Fields<WaypointGraph>& fields) {
    fields.call("waypoint_graph", "Waypoints, and one-way connections between them.");
    fields.add("points", &WaypointGraph::points, "One waypoint. Its name is made of letters, digits, - and _.")
        .inlined();
    fields.check(check_graph);
}

Result<> WaypointGraph::add(const std::string& name, Waypoint point) {
    if (points.size() >= most_points) {
        return Error{"the graph is full, with " + std::to_string(most_points) + " waypoints"};
    }
    const Result<> is_free = check_new_name(*this, name);
    return is_free ? put_waypoint(*this, name, std::move(point)) : is_free;
}

Result<> WaypointGraph::append(const std::string& after, const std::string& name, Waypoint point) {
    if (!points.contains(after)) {
        return no_such_waypoint(*this, after);
    }
    const Result<> added = add(name, std::move(point));
    return added ? connect(after, name) : added;
}

Result<> WaypointGraph::move(const std::string& name, Vec3 at) {
    if (!points.contains(name)) {
        return no_such_waypoint(*this, name);
    }
    Waypoint point = points.at(name);
    if (point.line) {
        *point.line += at - point.at;
    }
    point.at = at;
    return put_waypoint(*this, name, std::move(point));
}

Result<> WaypointGraph::rename(const std::string& name, const std::string& new_name) {
    if (!points.contains(name)) {
        return no_such_waypoint(*this, name);
    }
    if (Result<> is_free = check_new_name(*this, new_name); !is_free) {
        return name == new_name ? Result<>() : is_free;
    }
    // A copy, since the argument may be one of the keys that change.
    const auto rekey = [old = name, &new_name](auto& map) {
        if (auto entry = map.extract(old)) {
            entry.key() = new_name;
            map.insert(std::move(entry));
        }
    };
    rekey(points);
    for (auto& [other, point] : points) {
        rekey(point.to);
    }
    return {};
}

Result<> WaypointGraph::connect(const std::string& from, const std::string& to, float weight) {
    if (!points.contains(from)) {
        return no_such_waypoint(*this, from);
    }
    Waypoint point = points.at(from);
    point.to[to] = weight;
    return put_waypoint(*this, from, std::move(point));
}

Result<> WaypointGraph::disconnect(const std::string& from, const std::string& to) {
    Result<> connected = check_connected(*this, from, to);
    if (connected) {
        std::map<std::string, float>& ways = points.at(from).to;
        ways.erase(ways.find(to));
    }
    return connected;
}

Result<> WaypointGraph::split(const std::string& from, const std::string& to, const std::string& name) {
    if (Result<> connected = check_connected(*this, from, to); !connected) {
        return connected;
    }
    Waypoint middle = half_way(points.at(from), points.at(to));
    middle.to[to] = 1;
    if (Result<> added = add(name, std::move(middle)); !added) {
        return added;
    }
    points.at(from).to[name] = points.at(from).to.at(to);
    return disconnect(from, to);
}

Result<> WaypointGraph::remove(const std::string& name) {
    const auto gone = points.extract(name);
    if (!gone) {
        return no_such_waypoint(*this, name);
    }
    for (auto& [from, point] : points) {
        const auto cut = point.to.extract(gone.key());
        if (!cut) {
            continue;
        }
        float total = 0;
        for (const auto& [to, weight] : gone.mapped().to) {
            total += to != from ? weight : 0;
        }
        for (const auto& [to, weight] : gone.mapped().to) {
            if (to != from) {
                point.to[to] = std::min(point.to[to] + (total > 0 ? cut.mapped() * (weight / total) : 0), heaviest);
            }
        }
    }
    return {};
}

}  // namespace enfilade
