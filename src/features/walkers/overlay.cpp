#include "features/walkers/overlay.hpp"

#include "enfilade/features/walkers/walkers.hpp"
#include "features/walkers/ways.hpp"
#include "world/sketching.hpp"

namespace enfilade {
namespace {

constexpr Color ground_color{0.1F, 0.75F, 0.85F};
constexpr Color shut_color{0.95F, 0.25F, 0.2F};
/// So that the floor does not hide it.
constexpr Vec3 above_floor{0, 0.06F, 0};

void sketch_route(const World& world, const Walker& walker, float mesh_radius, Sketch& sketch) {
    using namespace sketching;
    Vec3 last = world.get<Transform>(sketch.selected).position;
    sketch.captions.push_back(
        {last, "radius " + metres(walker.radius) + ", on the mesh for " + metres(mesh_radius), ground_color});
    const Route& route = walker.route;
    for (std::size_t i = route.next; route.walking == Walking::moving && i < route.corners.size(); ++i) {
        sketch.arrow(std::exchange(last, route.corners[i]), route.corners[i], ground_color);
    }
}

void sketch_navigation(const World& world, Sketch& sketch) {
    using namespace sketching;
    const Ways* ways = Ways::of(world);
    if (ways == nullptr) {
        return;
    }
    const Navigation& navigation = ways->navigation();
    const auto* walker = world.find<Walker>(sketch.selected);
    const float radius = walker != nullptr ? walker->radius : 0;
    for (const Region& region : navigation.regions) {
        sketch.box({region.centre}, region.size, stressed(ground_color, false));
    }
    constexpr float farthest = 200;
    const NavMesh::Chart chart = ways->mesh(radius).chart(sketch.eye, farthest);
    for (const auto& [corners, is_open] : chart.triangles) {
        sketch.faces.push_back({{corners[0] + above_floor, corners[1] + above_floor, corners[2] + above_floor},
                                thinned(is_open ? ground_color : shut_color, walker != nullptr ? 0.45F : 0.3F)});
    }
    for (const auto& [from, to] : chart.borders) {
        sketch.line(from + above_floor, to + above_floor, stressed(ground_color, walker != nullptr));
    }
    if (walker != nullptr) {
        sketch_route(world, *walker, navigation.sizes[navigation.size_for(radius)].radius, sketch);
    }
}

}  // namespace

void add_navigation_overlay(Registry& registry) {
    registry.overlay("Navigation mesh",
                     "Where the selected walker can go, or else the narrowest. Red is shut by a door or a structure.",
                     sketch_navigation);
}

}  // namespace enfilade
