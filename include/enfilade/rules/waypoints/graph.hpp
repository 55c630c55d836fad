#pragma once

#include "enfilade/core/describe.hpp"
#include "enfilade/core/result.hpp"

namespace enfilade {

/// A point, or with one of `line`, `area` and `radius` a place over which a column spreads out.
struct Waypoint {
    Vec3 at{0};
    /// The other end of a line from `at`.
    std::optional<Vec3> line;
    /// Along X and Z, about `at`.
    std::optional<Vec2> area;
    float radius = 0;
    /// The weights of its one-way connections, by where they lead. One of 0 is closed.
    std::map<std::string, float> to;

    [[nodiscard]] Vec3 centre() const { return line ? (at + *line) / 2.0F : at; }
    /// The place on it that is nearest to another.
    [[nodiscard]] Vec3 nearest(Vec3 place) const;

    static void describe(Fields<Waypoint>& fields);
};

/// A directed graph of named waypoints. It is sound if `find_faults` finds nothing. An edit of a sound graph either
/// leaves it sound, or says why not and changes nothing.
struct WaypointGraph {
    /// The limits of a sound graph: its waypoints, and the weight of a connection.
    static constexpr std::size_t most_points = 1024;
    static constexpr float heaviest = 1e6F;

    std::map<std::string, Waypoint> points;

    /// Fails if the name is taken, the waypoint has a fault or the graph is full.
    Result<> add(const std::string& name, Waypoint point);
    /// Adds a waypoint, and a connection to it from `after`.
    Result<> append(const std::string& after, const std::string& name, Waypoint point);
    /// A line keeps its length and direction.
    Result<> move(const std::string& name, Vec3 at);
    /// Connections to it follow. Fails if there is no such waypoint, or the new name is taken.
    Result<> rename(const std::string& name, const std::string& new_name);
    /// If they are connected already, it sets the weight.
    Result<> connect(const std::string& from, const std::string& to, float weight = 1);
    /// In that direction only. Fails if they are not connected.
    Result<> disconnect(const std::string& from, const std::string& to);
    /// Puts a new waypoint half-way along a connection. Between two that have width, it has width too.
    Result<> split(const std::string& from, const std::string& to, const std::string& name);
    /// What led to it then leads to where it led, with the weight shared out, so that no route is cut.
    Result<> remove(const std::string& name);

    static void describe(Fields<WaypointGraph>& fields);
};

}  // namespace enfilade
