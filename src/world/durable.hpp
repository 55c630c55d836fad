#pragma once

#include <filesystem>
#include <span>

#include "enfilade/core/result.hpp"

namespace enfilade {

/// Writes beside the file, syncs, then renames, so that a crash or a full disk leaves the earlier file whole.
/// Makes the folders on the way. The error names the file.
Result<> write_durably(const std::filesystem::path& path, std::span<const std::byte> data);

}  // namespace enfilade
