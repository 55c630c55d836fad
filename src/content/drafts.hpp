#pragma once

#include "enfilade/content/load.hpp"

namespace enfilade {

struct LoadCache;

/// Texts that stand in for all the TOML files of a game's own folder, each by its path within it, with slashes.
using Drafts = std::map<std::string, std::shared_ptr<const std::string>>;

/// In order. Hidden files and folders are left out, which covers version control and editors' scratch files,
/// and links to folders are not followed. A folder with more entries than the limit is an error.
[[nodiscard]] std::vector<std::filesystem::path> toml_files(const std::filesystem::path& folder,
                                                            std::error_code& error);

/// Whether a path within a canonical folder is, or passes through, a link that leads out of it. It need not exist.
[[nodiscard]] bool leads_out_of(const std::filesystem::path& folder, const std::filesystem::path& path);
inline constexpr std::string_view link_leads_out =
    "it is a link that leads out of the game's folder; copy the file in, or make its folder a base";

[[nodiscard]] LoadedContent load_drafted_content(const Vocabulary& vocabulary, const std::filesystem::path& folder,
                                                 const Drafts& drafts, LoadCache* cache = nullptr);

}  // namespace enfilade
