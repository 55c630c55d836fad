#include "features/waypoints/trips.hpp"

#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

/// How far short of a waypoint a crowd or a wall may hold a walker, who has still been there.
constexpr float elbow_room = 4;

/// One that has been deleted may stand for any.
bool is_same_stop(const Roadmap& map, const Bookmark& mark, std::string_view name) {
    const std::optional<std::uint32_t> stop = mark.find(map);
    return stop ? stop == map.find(name) : name.empty() || !mark.name.empty();
}

void mark_stop(const Roadmap& map, Bookmark& mark, std::string_view name) {
    if (const std::optional<std::uint32_t> stop = map.find(name)) {
        mark.set(map.stops()[*stop]);
    } else {
        mark.name = name;
    }
}

/// By what the names stand for, since the graph and its waypoints may have been renamed since a save.
auto* find_trip(const World& world, auto* trips, const Roadmap& map, const Itinerary& itinerary) {
    const auto is_it = [&](const Trips::Trip& trip) {
        return (trip.graph == itinerary.graph || find_roadmap(world.level(), trip.graph) == nullptr) &&
               trip.navigator.turns_back == itinerary.patrols && is_same_stop(map, trip.from, itinerary.from) &&
               is_same_stop(map, trip.navigator.goal, itinerary.to);
    };
    for (std::size_t i = 0; trips != nullptr && i < trips->all.size(); ++i) {
        if (is_it(trips->all[i])) {
            return &trips->all[i];
        }
    }
    return static_cast<decltype(trips->all.data())>(nullptr);
}

Vec3 standing_place(const World& world, EntityId entity, const Walker& walker) {
    return world.get<Transform>(entity).position - Vec3(0, walker.hover, 0);
}

bool is_beside_next(const Navigator& navigator, const Roadmap& map, Vec3 feet, float within) {
    const std::optional<std::uint32_t> next = navigator.next.find(map);
    return next && glm::distance(feet, map.stops()[*next].point.nearest(feet)) <= within + elbow_room;
}

Walking walk_on(World& world, EntityId entity, Navigator& navigator, const Roadmap& map, float within, bool run) {
    constexpr float patience = 1;
    const auto& walker = world.get<Walker>(entity);
    const Vec3 feet = standing_place(world, entity, walker);
    const float reach = within + walker.radius;
    const auto set_off = [&](std::optional<Vec3> place) {
        if (!place || navigator.has_arrived) {
            stop_walking(world, entity);
            return place ? Walking::arrived : Walking::blocked;
        }
        // Nearer than it needs to be, so that it does not slow down at each waypoint.
        walk_to(world, entity, *place, reach / 4, run);
        return walking_of(world, entity) == Walking::blocked ? Walking::blocked : Walking::moving;
    };
    const Walking walking = set_off(navigator.steer(map, feet, reach));
    const bool is_held = walking == Walking::blocked || walker.footwork.held_up > patience;
    const bool gives_up = walking == Walking::blocked && navigator.turns_back;
    if (walking != Walking::arrived && is_held && (gives_up || is_beside_next(navigator, map, feet, reach))) {
        navigator.pass(map);
        return set_off(navigator.steer(map, feet, reach)) == Walking::arrived ? Walking::arrived : Walking::moving;
    }
    return walking;
}

}  // namespace

Walking prospect_of(const World& world, EntityId entity, const Itinerary& itinerary) {
    const auto* walker = world.find<Walker>(entity);
    const Roadmap* map = find_roadmap(world.level(), itinerary.graph);
    if (walker == nullptr || map == nullptr || map->stops().empty() ||
        !Navigator::start(*map, itinerary.from, itinerary.to, itinerary.by, {})) {
        return Walking::idle;
    }
    const Trips::Trip* trip = find_trip(world, world.find<Trips>(entity), *map, itinerary);
    const bool is_there = trip != nullptr && trip->navigator.has_arrived &&
                          is_beside_next(trip->navigator, *map, standing_place(world, entity, *walker), walker->radius);
    return is_there ? Walking::arrived : Walking::moving;
}

Walking walk_route(World& world, EntityId entity, const Itinerary& itinerary, float within, bool run) {
    const Roadmap* map = find_roadmap(world.level(), itinerary.graph);
    if (map == nullptr || world.find<Walker>(entity) == nullptr) {
        return Walking::idle;
    }
    auto* trips = world.find<Trips>(entity);
    if (Trips::Trip* trip = find_trip(world, trips, *map, itinerary)) {
        Navigator& navigator = trip->navigator;
        if (std::exchange(navigator.has_arrived, false)) {
            navigator.last = navigator.next = {};
        }
        trip->graph = itinerary.graph;
        mark_stop(*map, trip->from, itinerary.from);
        mark_stop(*map, navigator.goal, itinerary.to);
        navigator.by = itinerary.by;
        return walk_on(world, entity, navigator, *map, within, run);
    }
    Result<Navigator> navigator =
        Navigator::start(*map, itinerary.from, itinerary.to, itinerary.by, world.random(entity, "waypoints"));
    if (!navigator) {
        return Walking::idle;
    }
    navigator->turns_back = itinerary.patrols;
    Trips::Trip trip{std::string(itinerary.graph), navigator->next, *navigator};
    const Walking walking = walk_on(world, entity, trip.navigator, *map, within, run);
    if (trips != nullptr) {
        trips->all.push_back(std::move(trip));
    } else {
        world.set(entity, Trips{{std::move(trip)}});
    }
    return walking;
}

void Trips::Trip::describe(Fields<Trip>& fields) {
    fields.call("trip", "An itinerary that a walker has begun.");
    fields.add("graph", &Trip::graph, "Which graph of the level it follows.");
    fields.add("from", &Trip::from, "Where it was told to begin.");
    fields.add("navigator", &Trip::navigator, "How far it has come.");
}

void Trips::describe(Fields<Trips>& fields) {
    fields.call("trips", "A walker's place on its routes.");
    fields.add("all", &Trips::all, "One for each itinerary.");
}

}  // namespace enfilade
