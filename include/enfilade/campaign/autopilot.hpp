#pragma once

#include "enfilade/world/save.hpp"

namespace enfilade {

/// Plays a level by following its `autopilot` hints. Like a person, it acts only through commands, turns at a limited
/// rate, and knows the wind only as it blows now. It lives outside the world, and is no part of the hash.
struct Autopilot {
    /// The hint that it is following, and how many of that hint's targets it has seen go down.
    int step = 0;
    int targets_done = 0;
    /// It holds its fire until its last bullet has had time to arrive.
    Tick hold_until = 0;
    /// The level whose hints those are, and the step at which it goes on in each that it has left.
    std::string level;
    std::map<std::string, int> steps_elsewhere;

    /// What to do in the world's next tick. With no hints left, that is nothing.
    [[nodiscard]] Command next(const World& world);

    void store_in(Beside& beside) const;
    /// A new one if none was stored.
    static Result<Autopilot> from(const Beside& beside);

    static void describe(Fields<Autopilot>& fields);
};

}  // namespace enfilade
