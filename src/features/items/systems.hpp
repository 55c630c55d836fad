#pragma once

#include "enfilade/world/feature.hpp"

/// The parts of `items_feature`.
namespace enfilade {

/// Taking pickups, by Use and by walking over them.
void add_pickups(Registry& registry);
void add_item_actions(Registry& registry);
/// Doors, containers and locks.
void add_openings(Registry& registry);
void add_item_checks(Registry& registry);

}  // namespace enfilade
