#pragma once

#include "enfilade/features/walkers/walkers.hpp"
#include "navigation/scout.hpp"

/// Keeping one walker's path, and following it.
namespace enfilade {

[[nodiscard]] inline Vec2 on_plan(Vec3 vector) {
    return {vector.x, vector.z};
}

/// Whether feet are near enough to the goal.
[[nodiscard]] bool is_there(const Route& route, Vec3 feet);
/// Drops the path and the place in the queue, but keeps their memory.
void end_route(Route& route, Walking walking);
/// Joins the queue for a path, unless it is there.
void ask_for_path(Route& route, Tick now);

/// For a walker that is moving: cuts corners, follows a goal that has moved, asks for a path when it needs one, and
/// notices that it can get no further. Only when `thorough` does it look far ahead.
void review_route(Walker& walker, const Foothold& foothold, Scout& scout, Tick now, bool thorough);
void plan_route(Route& route, const Foothold& foothold, Scout& scout);

/// The length of what is left of the path, with its detour.
[[nodiscard]] float remaining_of(const Route& route, Vec3 feet);

}  // namespace enfilade
