#pragma once

#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/world.hpp"
#include "features/minds/trees.hpp"

/// What the tasks that walk have in common.
namespace enfilade {

[[nodiscard]] inline bool can_walk(const Thinker& self) {
    return self.world.find<Walker>(self.entity) != nullptr;
}

[[nodiscard]] inline Progress progress_of(Walking walking) {
    return walking == Walking::moving ? Progress::running : success_if(walking == Walking::arrived);
}

/// Of the walk that is under way.
[[nodiscard]] inline Progress walk_progress(const Thinker& self) {
    return progress_of(walking_of(self.world, self.entity));
}

[[nodiscard]] inline Progress walk(const Thinker& self, Vec3 goal, float within, bool run) {
    walk_to(self.world, self.entity, goal, within, run);
    return walk_progress(self);
}

/// Sets off for a random place, and returns whether it found one.
inline bool walk_near(Thinker& self, Vec3 centre, float radius, bool run) {
    constexpr float near_enough = 0.6F;
    const std::optional<Vec3> place = random_place_near(self.world, self.entity, centre, radius, self.random);
    if (place) {
        walk_to(self.world, self.entity, *place, near_enough, run);
    }
    return place.has_value();
}

template <class T>
void add_run(Fields<T>& fields) {
    fields.add("run", &T::run, "Whether it runs.");
}

template <class T>
Field& add_length(Fields<T>& fields, std::string_view name, float T::* member, std::string_view doc) {
    return fields.add(name, member, doc).unit(Quantity::length).range(0.1, 1e4);
}

}  // namespace enfilade
