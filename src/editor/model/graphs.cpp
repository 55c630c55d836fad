#include "editor/model/graphs.hpp"

namespace enfilade::editor {
namespace {

/// Without what it need not say.
Json table_of(const WaypointGraph& graph) {
    Json table = Json::object();
    for (const auto& [name, point] : graph.points) {
        Json& written = table[name] = tidy_json(point);
        if (point.radius == 0) {
            written.erase("radius");
        }
        if (point.to.empty()) {
            written.erase("to");
        }
    }
    return table;
}

}  // namespace

WaypointGraph graph_in(const Sheet& level, const std::string& graph) {
    return level.read<WaypointGraph>({"waypoints", graph});
}

Result<> change_graph(Project::Edit& edit, const Sheet& level, const std::string& graph,
                      const std::function<Result<>(WaypointGraph&)>& operation) {
    WaypointGraph changed = graph_in(level, graph);
    const Json before = table_of(changed);
    const Result<> done = operation(changed);
    return done ? set_difference(edit, level, {"waypoints", graph}, before, table_of(changed)) : done;
}

}  // namespace enfilade::editor
