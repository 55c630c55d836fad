#pragma once

#include "enfilade/features/spawners/spawners.hpp"

namespace enfilade {

/// For a level's preparation: reports at `path` what would keep a prefab from working if it were spawned there.
void check_spawnable(Preparation& preparation, const std::string& path, PrefabId prefab);

/// How many it will have made and adopted in the end. Nothing if it is endless.
[[nodiscard]] std::optional<int> planned_by(const Spawner& spawner);

}  // namespace enfilade
