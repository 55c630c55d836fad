#pragma once

#include "features/grabber/grabber.hpp"

/// What the files of this feature share.
namespace enfilade {

/// On a prop that a grabber has taken, until it is let go and clear of the player. Those who walk pass through it.
struct Handled {
    bool was_solid = true;

    static void describe(Fields<Handled>& fields);
};

/// On a launched prop, while it flies fast enough to hurt.
struct Hurled {
    EntityId by = EntityId::none;
    Harm damage;
    std::vector<EntityId> struck;

    static void describe(Fields<Hurled>& fields);
};

void add_hurling(Registry& registry);
void add_grabber_logic(Registry& registry);

}  // namespace enfilade
