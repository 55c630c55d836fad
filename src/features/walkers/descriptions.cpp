#include <cmath>

#include "enfilade/features/walkers/walkers.hpp"
#include "features/walkers/navigation.hpp"
#include "features/walkers/ways.hpp"

namespace enfilade {
namespace {

void check_navigation(const Navigation& navigation, Faults& faults) {
    if (navigation.regions.empty()) {
        faults.push_back({"regions", "must list at least one"});
    }
    if (navigation.sizes.empty() || navigation.sizes.size() > 2) {
        faults.push_back({"sizes", "must list one size of body, or two: each needs a mesh of its own"});
        return;
    }
    for (const BodySize& size : navigation.sizes) {
        if (const double share = share_of_limit(navigation.extents(), navigation.clearance(size).cell); share > 1) {
            faults.push_back({"regions", "are too large to bake, at " +
                                             std::to_string(std::llround(std::ceil(100 * share))) +
                                             "% of the limit: cover only where walkers go, or give the sizes a "
                                             "wider cell"});
            return;
        }
    }
}

}  // namespace

std::vector<Choice> choices_of(Walking /*walking*/) {
    return {{"idle", "It has no goal."},
            {"moving", "It is on its way, or waiting for a path."},
            {"arrived", "It has reached its goal."},
            {"blocked", "It has come as near to its goal as it can."}};
}

void Detour::describe(Fields<Detour>& fields) {
    fields.call("detour", "How a walker is getting past solids that the mesh does not know of.");
    fields.add("corners", &Detour::corners, "What it goes by, from the last.")
        .unit(Quantity::length)
        .range(-farthest_goal, farthest_goal);
    fields.add("pushes", &Detour::pushes, "Whether it pushes through what is loose.");
    fields.add("barred", &Detour::barred, "Whether it can get no further.");
}

void Route::describe(Fields<Route>& fields) {
    fields.call("route", "Where a walker is going.");
    fields.add("walking", &Route::walking, "How it is getting on.");
    fields.add("goal", &Route::goal, "Where to.").unit(Quantity::length).range(-farthest_goal, farthest_goal);
    fields.add("within", &Route::within, "How near is near enough.").unit(Quantity::length).range(0, farthest_goal);
    fields.add("run", &Route::run, "Whether it runs.");
    fields.add("corners", &Route::corners, "Of its path.").unit(Quantity::length).range(-farthest_goal, farthest_goal);
    fields.add("next", &Route::next, "The corner that it is making for.");
    fields.add("planned", &Route::planned, "The goal that the path was found for.").unit(Quantity::length);
    fields.add("asked", &Route::asked, "Since when it has waited for a path.");
    fields.add("detour", &Route::detour, "How it is getting past what is on its path.");
    fields.check([](const Route& route, Faults& faults) {
        if (route.next > 0 && route.next >= route.corners.size()) {
            faults.push_back({"next", "must be one of the corners"});
        }
    });
}

void Walker::describe(Fields<Walker>& fields) {
    fields.call("walker", "Finds its own way over the level's navigation.");
    fields.add("speed", &Walker::speed, "At a walk.").unit(Quantity::speed).range(0, 30);
    fields.add("run_speed", &Walker::run_speed, "At a run.").unit(Quantity::speed).range(0, 30);
    fields.add("radius", &Walker::radius, "The room that it takes up.").unit(Quantity::length).range(0.05, 5);
    fields.add("turn_rate", &Walker::turn_rate, "How fast it turns to where it goes. At 0 it never turns.")
        .unit(Quantity::angular_speed)
        .range(0, 3600);
    fields.add("hover", &Walker::hover, "How far above the ground it keeps.").unit(Quantity::length).range(0, 100);
    fields.add("mass", &Walker::mass, "For shoves, unless it has a body.").unit(Quantity::mass).range(0.01, 1e6);
    fields.add("route", &Walker::route, "Where it is going.").state();
    fields.add("footwork", &Walker::footwork, "How it is getting past others.").state();
    fields.add("velocity", &Walker::velocity, "In the last tick.").unit(Quantity::speed).range(-1e4, 1e4).state();
    fields.add("reeling", &Walker::reeling, "What is left of shoves.").unit(Quantity::speed).range(-100, 100).state();
}

void Region::describe(Fields<Region>& fields) {
    fields.call("region", "A box within which ground is walked on.");
    fields.add("centre", &Region::centre, "In the level.").unit(Quantity::length).range(-1e4, 1e4);
    fields.add("size", &Region::size, "Along the level's axes.").unit(Quantity::length).range(0.1, 1e4).required();
    fields.check([](const Region& region, Faults& faults) {
        if (region.size.y > 500) {
            faults.push_back({"size", "must be at most 500 m high"});
        }
    });
}

void BodySize::describe(Fields<BodySize>& fields) {
    fields.call("body_size", "A size of walker that has a mesh of its own.");
    fields.add("radius", &BodySize::radius, "How far it keeps from walls.").unit(Quantity::length).range(0.05, 5);
    fields.add("height", &BodySize::height, "The headroom that it needs.").unit(Quantity::length).range(0.2, 20);
    fields.add("cell", &BodySize::cell, "How finely the ground is surveyed. Unset: from 0.1 to 0.25 m, by the radius.")
        .unit(Quantity::length)
        .range(0.05, 1);
}

void Navigation::describe(Fields<Navigation>& fields) {
    fields.call("navigation", "Where walkers can go.");
    fields.add("regions", &Navigation::regions, "Those that touch or overlap are joined.").required();
    fields.add("sizes", &Navigation::sizes, "One or two. A walker takes the narrowest that is wide enough.");
    fields.add("step_height", &Navigation::step_height, "The highest step up or down.")
        .unit(Quantity::length)
        .range(0.05, 2);
    fields.add("steepest_slope", &Navigation::steepest_slope, "Of walkable ground.").unit(Quantity::angle).range(1, 80);
    fields
        .add("paths_per_tick", &Navigation::paths_per_tick, "How many are searched for. Other walkers wait their turn.")
        .range(1, 1000);
    fields.check(check_navigation);
}

void OpenWays::describe(Fields<OpenWays>& fields) {
    fields.call("open_ways", "The doors and structures that no longer bar walkers.");
    fields.add("delays", &OpenWays::delays, "By object: the ticks until it can be passed.").range(0, 1e6);
}

}  // namespace enfilade
