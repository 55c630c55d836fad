#pragma once

#include <span>

#include "enfilade/rules/waypoints/graph.hpp"

namespace enfilade {

/// A graph made ready to follow. It never changes, so any number of navigators, on any threads, share one. After an
/// edit, make another.
class Roadmap {
public:
    /// An open connection.
    struct Road {
        /// The stop at its other end.
        std::uint32_t stop = 0;
        float weight = 1;
        float length = 0;
    };

    /// A waypoint, with the roads that leave it and reach it.
    struct Stop {
        std::string name;
        Waypoint point;
        std::vector<Road> out;
        std::vector<Road> in;
        /// From its centre to its right-hand and to its far edge, for those who pass through it.
        Vec3 across{0};
        Vec3 along{0};
    };

    /// Fails for a graph that is not sound.
    static Result<Roadmap> from(const WaypointGraph& graph);

    /// In name order.
    [[nodiscard]] std::span<const Stop> stops() const { return stops_; }
    /// A place in `stops`, as the calls below need.
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;
    /// By the shortest way, from centre to centre. Infinite if there is none.
    [[nodiscard]] float distance(std::uint32_t from, std::uint32_t to) const {
        return distances_[(to * stops_.size()) + from];
    }
    /// Whether there is any way.
    [[nodiscard]] bool leads(std::uint32_t from, std::uint32_t to) const {
        return distance(from, to) < std::numeric_limits<float>::infinity();
    }

private:
    Roadmap() = default;

    std::vector<Stop> stops_;
    std::vector<float> distances_;
};

}  // namespace enfilade
