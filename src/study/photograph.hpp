#pragma once

#include "enfilade/content/mesh.hpp"
#include "enfilade/core/result.hpp"

namespace enfilade {

/// Upright, and no larger than a screen needs. The error names the file.
Result<Image> read_photograph(const std::string& path);

/// Turns and mirrors the picture of a JPEG file as the file's Exif data ask.
[[nodiscard]] Image upright(Image image, std::string_view file);

}  // namespace enfilade
