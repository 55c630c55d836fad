#pragma once

#include "enfilade/core/ticks.hpp"
#include "enfilade/world/feature.hpp"

namespace enfilade {

/// Goes to and fro from where it was placed, at the pace that harm has left it. If it is solid, give it a `Body` that
/// is driven or walking.
struct Shuttle {
    Vec3 travel{1, 0, 0};
    float speed = 1;
    float pause = 0;
    bool turns = false;
    bool running = true;
    /// Where it was placed, once it has begun.
    std::optional<Vec3> home;
    Tick ticks = 0;
    /// The seconds that it has lost by being slowed.
    double behind = 0;

    static void describe(Fields<Shuttle>& fields);
};

/// Takes its entity to a place over a time, and is then removed. A solid needs a `Body` that is driven or walking.
struct Mover {
    Transform from;
    Vec3 position{0};
    Quat rotation = unrotated;
    /// Pitch, yaw and roll on top of `rotation`, each of any number of turns.
    Vec3 turn{0};
    Tick ticks = 1;
    bool eased = true;
    Tick elapsed = 0;

    static void describe(Fields<Mover>& fields);
};

/// Event, in `Phase::move`: a `Mover` has come to its end.
struct Moved {
    EntityId entity = EntityId::none;

    static void describe(Fields<Moved>& fields);
};

/// Poses a chain of model parts, each the child of the one before and reaching along +X at rest, to show the wind.
struct WindFlag {
    std::vector<std::string> parts;
    /// The wind that lifts it level. A lighter wind lifts it in proportion.
    float full_speed = 8;

    static void describe(Fields<WindFlag>& fields);
};

}  // namespace enfilade
