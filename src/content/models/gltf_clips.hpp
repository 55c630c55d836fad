#pragma once

#include <nlohmann/json_fwd.hpp>

#include "content/models/gltf_document.hpp"

namespace enfilade {

/// Reads the animations of a document whose accessors, nodes and buffers have been vetted, into its `clips`. Every
/// joint and every node that moves is given a name, so that it becomes a part. It may throw as JSON does.
Result<> read_clips(const nlohmann::json& json, GltfDocument& document);

}  // namespace enfilade
