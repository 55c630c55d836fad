#pragma once

#include <filesystem>
#include <string>

#include "enfilade/core/result.hpp"

namespace enfilade::editor {

/// What the `[game]` table of a new game says.
struct Founding {
    std::string id;
    std::string title;
    std::string base;
};

/// Names a game after its folder, or says why there can be none there. It writes nothing.
Result<Founding> plan_game(const std::filesystem::path& folder, const std::filesystem::path& base);

}  // namespace enfilade::editor
