#pragma once

#include "enfilade/world/world.hpp"

namespace enfilade::editor {

/// Its name in the level, or else its prefab's and its id.
[[nodiscard]] std::string entity_in_words(const World& world, EntityId entity);

/// All of an entity's components as they are now, state included, to read.
void draw_live_state(const World& world, EntityId entity);

}  // namespace enfilade::editor
