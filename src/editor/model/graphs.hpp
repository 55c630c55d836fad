#pragma once

#include "editor/model/amend.hpp"
#include "enfilade/rules/waypoints/graph.hpp"

/// A level's graphs of waypoints, edited by the rules' own operations.
namespace enfilade::editor {

/// Whatever of it is sound. Empty if the level has no such graph.
[[nodiscard]] WaypointGraph graph_in(const Sheet& level, const std::string& graph);

/// Writes only what the operation changes.
Result<> change_graph(Project::Edit& edit, const Sheet& level, const std::string& graph,
                      const std::function<Result<>(WaypointGraph&)>& operation);

}  // namespace enfilade::editor
