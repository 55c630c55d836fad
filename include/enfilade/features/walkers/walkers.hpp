#pragma once

#include "enfilade/core/random.hpp"
#include "enfilade/core/ticks.hpp"
#include "enfilade/rules/crowd/crowd.hpp"
#include "enfilade/world/feature.hpp"

/// Characters that find their own way over a level's `navigation`, round each other, in `Phase::move`.
namespace enfilade {

/// How a walker is getting on.
enum class Walking {
    idle,
    /// Waiting for a path counts as moving.
    moving,
    arrived,
    /// There is no way to the goal, and it has come as near as it can. It goes on by itself if a way opens.
    blocked,
};
std::vector<Choice> choices_of(Walking walking);

/// How a walker is getting past solids that the mesh does not know of.
struct Detour {
    /// It goes by these, from the last to the first, before it takes up its path again.
    std::vector<Vec3> corners;
    /// There is no way round, so it pushes through what is loose.
    bool pushes = false;
    /// It can get no further.
    bool barred = false;

    static void describe(Fields<Detour>& fields);
};

/// Where a walker is going, and by which way. Change it through the functions below.
struct Route {
    Walking walking = Walking::idle;
    Vec3 goal{0};
    float within = 0;
    bool run = false;
    std::vector<Vec3> corners;
    /// The corner that it is making for.
    std::uint32_t next = 0;
    /// The goal that the corners were found for.
    std::optional<Vec3> planned;
    /// Since when it has waited for a path. Those that have waited longest are served first.
    std::optional<Tick> asked;
    Detour detour;

    static void describe(Fields<Route>& fields);
};

/// It needs no `Body`. If it is solid it must have a walking one.
struct Walker {
    float speed = 1.6F;
    float run_speed = 4.5F;
    float radius = 0.3F;
    float turn_rate = 540 * degree;
    /// How far above the ground it keeps.
    float hover = 0;
    /// Unless it has a `Body`.
    float mass = 70;

    Route route;
    Footwork footwork;
    /// How it moved in the last tick.
    Vec3 velocity{0};
    /// What is left of shoves, as a velocity on the ground plan.
    Vec2 reeling{0};

    static void describe(Fields<Walker>& fields);
};

/// Sends a walker to within `within` of a goal. It is cheap to call every tick, with the same goal or one that moves,
/// and `walking_of` speaks of the new goal at once. It does nothing to what is no walker.
void walk_to(World& world, EntityId entity, Vec3 goal, float within, bool run = false);
/// Gives up its goal. It does nothing to what is no walker.
void stop_walking(World& world, EntityId entity);
/// `idle` for what is no walker.
[[nodiscard]] Walking walking_of(const World& world, EntityId entity);

/// That of a walker, a player or a body. Anything else is still.
[[nodiscard]] Vec3 velocity_of(const World& world, EntityId entity);

/// A place within `radius` of `centre` that the walker can reach, if one is found.
[[nodiscard]] std::optional<Vec3> random_place_near(const World& world, EntityId entity, Vec3 centre, float radius,
                                                    Random& random);

/// The corners of a way for the player, without its start. It ends at `to`, or at the nearest point that can be
/// reached. Empty if `from` is not near walkable ground. It is found at once, outside the budget, and changes nothing.
[[nodiscard]] std::vector<Vec3> path_between(const World& world, Vec3 from, Vec3 to);

}  // namespace enfilade
