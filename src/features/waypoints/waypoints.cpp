#include "enfilade/features/waypoints/waypoints.hpp"

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "features/each_feature.hpp"
#include "features/waypoints/route_checks.hpp"
#include "features/waypoints/trips.hpp"

namespace enfilade {
namespace {

using Roadmaps = std::map<std::string, Roadmap, std::less<>>;

void prepare_roadmaps(Preparation& preparation) {
    Roadmaps maps;
    for (const auto& [name, graph] : preparation.definition().get<Waypoints>().graphs) {
        if (Result<Roadmap> map = Roadmap::from(graph)) {
            maps.emplace(name, std::move(*map));
        } else {
            preparation.refuse("waypoints." + name, map.error().message);
        }
    }
    preparation.keep(std::move(maps));
}

/// Why a graph does not have a route, at `from` or `to`.
std::optional<Fault> find_route_fault(const Roadmap& map, const Itinerary& itinerary) {
    for (const auto& [key, name] : {std::pair("from", itinerary.from), std::pair("to", itinerary.to)}) {
        if (!name.empty() && !map.find(name)) {
            std::vector<std::string_view> known;
            for (const Roadmap::Stop& stop : map.stops()) {
                known.emplace_back(stop.name);
            }
            return Fault{key, "the graph has no waypoint " + in_quotes(name) + suggest(name, known)};
        }
    }
    const Result<Navigator> navigator = Navigator::start(map, itinerary.from, itinerary.to, itinerary.by, {});
    return navigator ? std::nullopt : std::optional(Fault{"to", navigator.error().message});
}

}  // namespace

void Waypoints::describe(Fields<Waypoints>& fields) {
    fields.call("waypoints", "Graphs of waypoints, for walkers to follow.");
    fields.add("graphs", &Waypoints::graphs, "One graph, which minds know by this name.").inlined();
}

const Roadmap* find_roadmap(const Definition& level, std::string_view graph) {
    const auto* maps = level.prepared<Roadmaps>();
    if (maps == nullptr) {
        return nullptr;
    }
    const auto found = maps->find(graph);
    return found != maps->end() ? &found->second : nullptr;
}

void require_graph(Preparation& preparation, const std::string& path, const std::string& graph) {
    std::vector<std::string_view> known;
    for (const auto& [name, other] : preparation.definition().get<Waypoints>().graphs) {
        known.emplace_back(name);
    }
    if (std::ranges::find(known, graph) == known.end()) {
        preparation.refuse(path, "the level has no waypoint graph " + in_quotes(graph) + suggest(graph, known));
    }
}

void require_route(Preparation& preparation, const std::string& path, const Itinerary& itinerary) {
    if (itinerary.graph.empty() && itinerary.from.empty() && itinerary.to.empty()) {
        return;
    }
    std::vector<std::string_view> known;
    std::optional<Fault> fault;
    for (const Definition& level : preparation.content().all(LevelId::kind)) {
        const auto* maps = level.prepared<Roadmaps>();
        if (maps == nullptr) {
            return;  // The level has been reported, and may have the route once it is put right.
        }
        for (const auto& [name, map] : *maps) {
            known.emplace_back(name);
            if (itinerary.graph.empty() || name == itinerary.graph) {
                fault = find_route_fault(map, itinerary);
                if (!fault) {
                    return;
                }
            }
        }
    }
    if (fault) {
        preparation.refuse(join_path(path, fault->path), fault->message);
    } else if (itinerary.graph.empty()) {
        preparation.refuse(path, "no level has a waypoint graph");
    } else {
        preparation.refuse(join_path(path, "graph"), "no level has a waypoint graph " + in_quotes(itinerary.graph) +
                                                         suggest(itinerary.graph, known));
    }
}

void waypoints_feature(Registry& registry) {
    registry.part<Waypoints>("level");
    registry.state<Trips>();
    registry.prepare("level", prepare_roadmaps);
}

}  // namespace enfilade
