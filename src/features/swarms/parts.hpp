#pragma once

#include "features/swarms/swarms.hpp"

/// What the files of this feature share.
namespace enfilade {

[[nodiscard]] Vec3 swarm_home(const World& world, EntityId director, const Swarm& swarm);
/// Gives a mind the orders that stand in its swarm.
void brief(World& world, const Swarm& swarm, EntityId member);
/// Tells a member where the swarm's target is, as a noise would.
void point_out(World& world, const Swarm& swarm, EntityId member);

void add_swarm_orders(Registry& registry);
void add_tempers(Registry& registry);
void add_swarm_overlay(Registry& registry);

}  // namespace enfilade
