#pragma once

#include <filesystem>

#include "enfilade/content/content.hpp"
#include "enfilade/content/vocabulary.hpp"
#include "enfilade/core/problem.hpp"

namespace enfilade {

/// Where the shipped content and fonts are: `../share/enfilade` from the running program.
[[nodiscard]] std::filesystem::path shipped_files();

/// Either the content, or all that is wrong with it.
struct LoadedContent {
    /// Empty if there are problems.
    std::shared_ptr<const Content> content;
    /// All of them, up to 1,000, in the order of file and line.
    std::vector<Problem> problems;
};

/// Reads every TOML file under a folder and under its bases. Each override is `KIND.NAME.FIELD=VALUE`, with a TOML
/// value, and changes a definition that exists.
[[nodiscard]] LoadedContent load_content(const Vocabulary& vocabulary, const std::filesystem::path& folder,
                                         std::span<const std::string> overrides = {});

}  // namespace enfilade
