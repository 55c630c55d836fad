#pragma once

#include <nlohmann/json_fwd.hpp>

#include "enfilade/core/result.hpp"

namespace enfilade {

/// Checks what assimp takes on trust: the version, the extensions, and that each accessor lies within its data and
/// suits its use. Throws the JSON library's exceptions where a key is missing or of the wrong type.
Result<> check_gltf(const nlohmann::json& document);

}  // namespace enfilade
