#pragma once

#include "enfilade/features/swarms/swarms.hpp"

/// What the files of this feature share.
namespace enfilade {

/// Gives a mind the orders that stand in its swarm.
void brief(World& world, const Swarm& swarm, EntityId member);
/// Tells a member where the swarm's target is, as a noise would.
void point_out(World& world, const Swarm& swarm, EntityId member);

void add_swarm_orders(Registry& registry);
void add_tempers(Registry& registry);

}  // namespace enfilade
