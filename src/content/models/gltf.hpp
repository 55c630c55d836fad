#pragma once

#include "enfilade/content/model.hpp"

namespace enfilade {

/// Reads a .gltf or .glb file, and the files that it names, through `read` alone.
Result<Model> read_gltf(const std::string& path, const Preparation::FileReader& read);

}  // namespace enfilade
