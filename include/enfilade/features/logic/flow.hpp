#pragma once

#include "enfilade/core/describe.hpp"
#include "enfilade/core/ticks.hpp"

/// What rules ask of whoever runs the world.
namespace enfilade {

class World;

/// Event: a place to come back to. The world keeps nothing of it; a `Session` does.
struct CheckpointReached {
    static void describe(Fields<CheckpointReached>& fields);
};

/// A resource, and an event: when and why `lose` decided the level.
struct Defeat {
    std::optional<Tick> at;
    std::string reason;

    static void describe(Fields<Defeat>& fields);
};

/// Does nothing to a level that is decided.
void lose(World& world, const std::string& reason);

/// How much of a second of play a real second should get. It changes nothing within the world.
[[nodiscard]] float time_scale(const World& world);

}  // namespace enfilade
