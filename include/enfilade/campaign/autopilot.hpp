#pragma once

#include "enfilade/world/save.hpp"

namespace enfilade {

struct PilotMemory;

/// Plays a level by following its `autopilot` hints. Like a person, it acts only through commands, turns at a limited
/// rate, fights only what it can see, and knows the wind only as it blows now. It lives outside the world, and is no
/// part of the hash. A copy goes on exactly as the original would.
class Autopilot {
public:
    /// At the first hint.
    Autopilot();
    Autopilot(const Autopilot& other);
    Autopilot& operator=(const Autopilot& other);
    ~Autopilot();

    /// What to do in the world's next tick. With no hints left it only defends itself, if it fights at all.
    [[nodiscard]] Command next(const World& world);
    /// How many of the level's steps it has done.
    [[nodiscard]] int steps_done() const;

    /// Puts its state under the name "autopilot", for `write_save`.
    void store_in(SaveExtras& beside) const;
    /// A new one if none was stored. Fails if what was stored is damaged.
    static Result<Autopilot> from(const SaveExtras& beside);

private:
    std::unique_ptr<PilotMemory> memory_;
};

}  // namespace enfilade
