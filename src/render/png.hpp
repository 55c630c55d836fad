#pragma once

#include <filesystem>

#include "enfilade/content/mesh.hpp"

namespace enfilade {

/// Makes the folders on the way, and replaces the file if there is one.
Result<> write_png(const Image& image, const std::filesystem::path& file);

}  // namespace enfilade
