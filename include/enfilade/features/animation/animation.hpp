#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/world/feature.hpp"

namespace enfilade {

/// The one pose that is drawn and hit: for each node of the entity's model, the matrix that takes it from rest to now,
/// within the model's own space. Empty for an entity with no model. It may be called from several threads at once.
void pose_of(const World& world, EntityId entity, std::vector<glm::mat4>& matrices);

/// Whether the entity is moved by a rig, so that it falls when it dies.
[[nodiscard]] bool is_animated(const World& world, EntityId entity);

}  // namespace enfilade
