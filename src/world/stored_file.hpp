#pragma once

#include <filesystem>
#include <span>

#include "enfilade/core/codec.hpp"

/// The envelope of every binary file that users keep: see docs/formats.md. Errors name the file.
namespace enfilade {

struct FileFormat {
    /// Four letters.
    std::string_view tag;
    /// For messages.
    std::string_view noun;
    std::uint32_t version;
};

inline constexpr FileFormat save_format{"SAVE", "save", 1};
inline constexpr FileFormat recording_format{"RECD", "recording", 1};

/// Never replaces a file of a newer version.
Result<> write_stored(const std::filesystem::path& path, const FileFormat& format, std::span<const std::byte> data);
Result<Bytes> read_stored(const std::filesystem::path& path, const FileFormat& format);
/// The version of a file that begins as one of this format does.
[[nodiscard]] std::optional<std::uint32_t> stored_version(const std::filesystem::path& path, const FileFormat& format);

template <class T>
Result<T> read_stored_value(const std::filesystem::path& path, const FileFormat& format) {
    const Result<Bytes> data = read_stored(path, format);
    if (!data) {
        return data.error();
    }
    Result<T> value = from_bytes<T>(*data);
    if (!value) {
        return Error{path.string() + ": the " + std::string(format.noun) + " is damaged: " + value.error().message};
    }
    return value;
}

}  // namespace enfilade
