#pragma once

#include <cstddef>
#include <string>

/// What a game may hold, with its bases. docs/limits.md states each.
namespace enfilade::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t bases = 32;
inline constexpr std::size_t folder_entries = 100'000;
inline constexpr std::size_t toml_files = 10'000;
inline constexpr std::size_t toml_file_bytes = 32 * mebibyte;
inline constexpr std::size_t toml_bytes = 128 * mebibyte;
inline constexpr std::size_t toml_values = 4'000'000;
inline constexpr int nesting = 64;

inline constexpr std::size_t ancestors = 64;
inline constexpr std::size_t definitions = 250'000;
/// With all that each inherits.
inline constexpr std::size_t definition_bytes = 512 * mebibyte;

inline constexpr std::size_t asset_file_bytes = 512 * mebibyte;
/// These three count a file once for each definition that uses it.
inline constexpr std::size_t asset_bytes = 1024 * mebibyte;
inline constexpr std::size_t mesh_bytes = 1024 * mebibyte;
inline constexpr std::size_t texture_bytes = 2048 * mebibyte;

inline constexpr std::size_t problems = 1000;
/// Counting one cause again for each heir.
inline constexpr std::size_t problems_met = 100'000;

[[nodiscard]] inline std::string in_mebibytes(std::size_t bytes) {
    return std::to_string(bytes / mebibyte) + " MiB";
}

}  // namespace enfilade::limits
