#pragma once

#include <filesystem>

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// Whether it ends as a package's must. Such files are left out of packages.
[[nodiscard]] bool is_archive_name(std::string_view name);

/// Copies a game that loads into `into`/game, and its bases beside that, as a package has them in share/enfilade. Then
/// loads the copy, to be sure that it is whole. Returns what was left out, apart from hidden files: archives, `output`,
/// and links that lead out of their game. May throw `std::filesystem::filesystem_error`.
Result<std::vector<std::string>> gather_game(std::span<const Feature> features, const std::filesystem::path& game,
                                             const std::filesystem::path& into, const std::filesystem::path& output);

}  // namespace enfilade
