#pragma once

#include "enfilade/content/load.hpp"

namespace enfilade {

struct LoadCache;

/// Texts that stand in for all the TOML files of a game's own folder, each by its path within it, with slashes.
using Drafts = std::map<std::string, std::shared_ptr<const std::string>>;

/// In order. Hidden files and folders are left out, which covers version control and editors' scratch files.
[[nodiscard]] std::vector<std::filesystem::path> toml_files(const std::filesystem::path& folder,
                                                            std::error_code& error);

[[nodiscard]] LoadedContent load_drafted_content(const Vocabulary& vocabulary, const std::filesystem::path& folder,
                                                 const Drafts& drafts, LoadCache* cache = nullptr);

}  // namespace enfilade
