#pragma once

#include "features/presentation/sounds.hpp"

namespace enfilade {

/// Decodes PCM of 8 to 32 bits, or floats of 32 or 64, and averages the channels. The error gives the cause, but not
/// the file's name.
Result<Clip> decode_wav(std::span<const std::byte> bytes);

}  // namespace enfilade
