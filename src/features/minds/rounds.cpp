#include "enfilade/features/waypoints/waypoints.hpp"
#include "features/minds/branches.hpp"
#include "features/minds/legs.hpp"
#include "features/waypoints/route_checks.hpp"

namespace enfilade {
namespace {

struct FollowRoute {
    std::string graph;
    std::string from;
    std::string to;
    Branching by = Branching::weight;
    float within = 1;
    bool run = false;

    [[nodiscard]] Itinerary itinerary(const Mind& mind) const {
        return {graph.empty() ? mind.graph : graph, from, to, by};
    }

    Progress attempt(Thinker& self) const {
        return progress_of(prospect_of(self.world, self.entity, itinerary(self.mind)));
    }

    Progress work(Thinker& self, std::int32_t& /*memory*/) const {
        return progress_of(walk_route(self.world, self.entity, itinerary(self.mind), within, run));
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<FollowRoute>& fields) {
        fields.call("follow_route",
                    "Follows waypoints to the end, from where it left off. It fails while it is barred.");
        fields.add("graph", &FollowRoute::graph, "Of the level. With none, the mind's.").names("graph").shorthand();
        fields.add("from", &FollowRoute::from, "Where it first begins. With none, the nearest.").names("waypoint");
        fields.add("to", &FollowRoute::to, "Where it ends. With none, at any dead end.").names("waypoint");
        fields.add("by", &FollowRoute::by, "How it chooses at a fork.");
        add_length(fields, "within", &FollowRoute::within, "How near each waypoint is enough.");
        add_run(fields);
        fields.check([](const FollowRoute& task, Faults& faults) {
            if (task.by == Branching::shortest && task.to.empty()) {
                faults.push_back({"by", "the shortest way needs a \"to\""});
            }
        });
    }
};

struct Patrol {
    std::vector<std::string> objects;
    std::string graph;
    float within = 0.8F;
    bool run = false;

    [[nodiscard]] const std::vector<std::string>& route_of(const Thinker& self) const {
        return objects.empty() ? self.mind.route : objects;
    }

    /// With no graph if it walks round objects.
    [[nodiscard]] Itinerary itinerary(const Mind& mind) const {
        const bool takes_minds = graph.empty() && objects.empty() && mind.route.empty();
        return {.graph = takes_minds ? mind.graph : graph, .patrols = true};
    }

    /// Counting from 1; 0 if the level has none of them.
    [[nodiscard]] std::int32_t nearest_stop(const Thinker& self) const {
        std::int32_t nearest = 0;
        float least = std::numeric_limits<float>::max();
        const std::vector<std::string>& route = route_of(self);
        for (std::size_t i = 0; i < route.size(); ++i) {
            const std::optional<Located> stop = locate(self, self.world.placed(route[i]));
            if (stop && glm::distance(stop->place, self.position()) < least) {
                least = glm::distance(stop->place, self.position());
                nearest = static_cast<std::int32_t>(i + 1);
            }
        }
        return nearest;
    }

    Progress attempt(Thinker& self) const {
        if (const Itinerary round = itinerary(self.mind); !round.graph.empty()) {
            return progress_of(prospect_of(self.world, self.entity, round));
        }
        return can_walk(self) && nearest_stop(self) != 0 ? Progress::running : Progress::failure;
    }

    /// Stops that are gone, or that there is no way to, are passed over.
    Progress work(Thinker& self, std::int32_t& next) const {
        if (const Itinerary round = itinerary(self.mind); !round.graph.empty()) {
            return progress_of(walk_route(self.world, self.entity, round, within, run));
        }
        const std::vector<std::string>& route = route_of(self);
        if (next < 1 || next > std::ssize(route)) {
            next = std::max(nearest_stop(self), 1);
        }
        bool has_stops = false;
        for (std::size_t tried = 0; tried < route.size(); ++tried) {
            const std::optional<Located> stop = locate(self, self.world.placed(route[next - 1]));
            if (stop && walk(self, stop->place, within, run) == Progress::running) {
                return Progress::running;
            }
            has_stops = has_stops || stop;
            next = (next % static_cast<std::int32_t>(route.size())) + 1;
        }
        return has_stops ? Progress::running : Progress::failure;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<Patrol>& fields) {
        fields.call("patrol",
                    "Walks round and round some objects or a graph, from the nearest. It fails if there are none.");
        fields.add("objects", &Patrol::objects, "In order. With none, the mind's route.").names("object").shorthand();
        fields.add("graph", &Patrol::graph, "Waypoints in place of objects. With neither, the mind's route or graph.")
            .names("graph");
        add_length(fields, "within", &Patrol::within, "How near each is enough.");
        add_run(fields);
        fields.check([](const Patrol& task, Faults& faults) {
            if (!task.objects.empty() && !task.graph.empty()) {
                faults.push_back({"", "give only one of objects and graph"});
            }
        });
    }
};

void refuse_unknown_routes(Preparation& preparation) {
    const auto check = [&](const Type& type, const Field& /*field*/, const void* value, const std::string& path) {
        if (&type == &type_of<FollowRoute>()) {
            const auto& task = detail::as<FollowRoute>(value);
            require_route(preparation, path, {task.graph, task.from, task.to});
        } else if (&type == &type_of<Patrol>()) {
            require_route(preparation, path, {detail::as<Patrol>(value).graph});
        }
    };
    each_value(type_of<TreeRoot>(), &preparation.definition().get<TreeRoot>(), check);
}

}  // namespace

void add_route_tasks(Registry& registry) {
    add_task<FollowRoute>(registry);
    add_task<Patrol>(registry);
    registry.prepare(TreeId::kind, refuse_unknown_routes);
}

}  // namespace enfilade
