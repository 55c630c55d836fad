#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// Event, in any phase. A loose body or the player has been moved already; whatever walks by other rules may obey it.
struct Shoved {
    EntityId entity = EntityId::none;
    /// In N·s.
    Vec3 impulse{0};
    Vec3 point{0};

    static void describe(Fields<Shoved>& fields);
};

/// Gives an entity momentum at a point in the world, but no more than adds `most_speed` to what has a mass. An impulse
/// that is zero or not finite does nothing.
void shove(World& world, EntityId entity, Vec3 impulse, Vec3 point, float most_speed = 20);

}  // namespace enfilade
