#pragma once

#include <span>

#include "enfilade/content/mesh.hpp"
#include "enfilade/core/result.hpp"

namespace enfilade {

/// Decodes a PNG or JPEG of at most 8192 pixels a side. The error gives the cause, but not the file's name.
Result<Image> decode_image(std::span<const std::byte> bytes);

}  // namespace enfilade
