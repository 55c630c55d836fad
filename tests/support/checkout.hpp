#pragma once

#include <map>

#include "enfilade/content/load.hpp"
#include "support/scratch.hpp"

namespace enfilade::test {

/// The top of the source tree that the tests were built from.
inline std::filesystem::path checkout() {
    return std::filesystem::canonical(shipped_files() / "content").parent_path();
}

inline std::string text_in(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

/// Every file under a folder, by its path within it.
inline std::map<std::string, std::string> texts_in(const std::filesystem::path& folder) {
    std::map<std::string, std::string> texts;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            texts[entry.path().lexically_relative(folder).string()] = text_in(entry.path());
        }
    }
    return texts;
}

}  // namespace enfilade::test
