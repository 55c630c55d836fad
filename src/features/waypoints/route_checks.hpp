#pragma once

#include "enfilade/features/waypoints/waypoints.hpp"

namespace enfilade {

/// For a level's preparation: reports at `path` unless it has the graph.
void require_graph(Preparation& preparation, const std::string& path, const std::string& graph);

/// For the preparation of what may be used in any level: reports at `graph`, `from` or `to` under `path` unless some
/// level has the route. With no graph named, any may have it.
void require_route(Preparation& preparation, const std::string& path, const Itinerary& itinerary);

}  // namespace enfilade
