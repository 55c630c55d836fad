#pragma once

#include "campaign/autopilot/memory.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/hints/hints.hpp"

namespace enfilade {

/// One tick's decision: what the autopilot knows, and the command that it is putting together.
struct Pilot {
    const World& world;
    EntityId player;
    PilotMemory& memory;
    Eye eye = eye_of(world, player);
    Vec3 feet = world.get<Transform>(player).position;
    Command command;

    /// Returns how far off the view will still be after this tick. Large turns ease out, as a hand's do.
    float turn_by(Vec2 off, bool hurried = false);
    /// The turn that would have it look along a direction.
    [[nodiscard]] Vec2 off_from(Vec3 direction) const;
    float look_at(Vec3 point) { return turn_by(off_from(point - eye.position)); }
    /// Draws the error of its next shot in a fight.
    void waver() const;

    /// Moves along a level direction, whichever way it looks. A length of 1 is full speed.
    void step_along(Vec3 way);
    /// Takes a step toward a goal, looking where it goes. Returns whether it is within that distance already.
    bool walk_to(Vec3 goal, float within);
    /// The same in a straight line, once it looks along a direction.
    bool edge_to(Vec3 goal, float within, Vec3 direction);
    /// Takes a step away from a point, if there is ground for it.
    void back_off_from(Vec3 point);
};

/// Follows a step for one tick, and returns whether it is done.
bool follow(Pilot& pilot, const Hint& hint, PilotMemory::Place& place);

}  // namespace enfilade
