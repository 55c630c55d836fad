#pragma once

#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/rules/waypoints/navigator.hpp"

/// A level's graphs of waypoints, and walkers who follow them.
namespace enfilade {

/// A part of a level: `world.level().get<Waypoints>().graphs`. Saves hold none of it, so they take up its edits.
struct Waypoints {
    std::map<std::string, WaypointGraph> graphs;

    static void describe(Fields<Waypoints>& fields);
};

/// Null if the level has no such graph.
[[nodiscard]] const Roadmap* find_roadmap(const Definition& level, std::string_view graph);

/// Which way a walker is to go. A walker keeps its place in each itinerary that it has begun.
struct Itinerary {
    std::string_view graph;
    /// Empty for the nearest waypoint. Once it has been to the end, it begins again from the nearest in any case.
    std::string_view from;
    /// Empty for any dead end.
    std::string_view to;
    Branching by = Branching::weight;
    /// It turns back at dead ends, passes over what it cannot reach, and never arrives.
    bool patrols = false;
};

/// What `walk_route` would begin with: `idle` if the entity is no walker or the level has no such route, `arrived` if
/// it has been to the end and is still there, and otherwise `moving`.
[[nodiscard]] Walking prospect_of(const World& world, EntityId entity, const Itinerary& itinerary);
/// Sends a walker on, from wherever it last was on this itinerary. Call it a few times a second. `within` is how near
/// each waypoint is enough, beyond the walker's own radius.
Walking walk_route(World& world, EntityId entity, const Itinerary& itinerary, float within, bool run);

}  // namespace enfilade
