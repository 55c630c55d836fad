#pragma once

#include <filesystem>
#include <span>

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// The error gives only the cause, so that the caller can say which file it is and why it was wanted.
Result<Bytes> read_file(const std::filesystem::path& path, std::size_t size_limit);

[[nodiscard]] inline std::string_view as_text(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace enfilade
