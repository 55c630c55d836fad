#pragma once

#include "enfilade/features/walkers/walkers.hpp"

namespace enfilade {

/// For a level's preparation: reports at `path` if an object or a prefab is a walker that the level has no mesh for.
/// Returns whether all is well.
bool require_ground_for(Preparation& preparation, const std::string& path, const Definition& thing);

/// The same, for something that takes an object away: reports if it is baked into the mesh, which would not hear of it.
void require_unbaked(Preparation& preparation, const std::string& path, const Definition& object);

}  // namespace enfilade
