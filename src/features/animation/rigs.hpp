#pragma once

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/rules/pose/puppet.hpp"

namespace enfilade {

/// Adds the kind `rig`, and the checks that rigs and attachments fit their models.
void add_rigs(Registry& registry);

/// The rig, fitted to the entity's model. Null if it has no model that the rig fits.
[[nodiscard]] const Puppet* puppet_of(const World& world, EntityId entity, RigId rig);

}  // namespace enfilade
