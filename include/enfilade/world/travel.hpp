#pragma once

#include "enfilade/content/content.hpp"

namespace enfilade {

/// For `World::travel`. The level that is left keeps its state, and goes on from there if it is entered again.
struct Journey {
    LevelId level;
    /// It goes with all its components and keeps its id. It takes the place of the object there that has its name.
    EntityId traveller = EntityId::none;
    /// The object whose position and rotation it takes. Without one, it takes those of the object that it replaces.
    std::string arrival;

    static void describe(Fields<Journey>& fields);
};

/// Event, from the start of the first tick after a journey.
struct Arrived {
    EntityId traveller = EntityId::none;
    LevelId from;
    bool first_visit = true;

    static void describe(Fields<Arrived>& fields);
};

}  // namespace enfilade
