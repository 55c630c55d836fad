#pragma once

#include "enfilade/content/load.hpp"
#include "enfilade/world/feature.hpp"

namespace enfilade {

/// The keys that stand directly in `[level.name]`.
struct LevelInfo {
    std::string title;

    static void describe(Fields<LevelInfo>& fields);
};

/// Features, and content checked against them. It never changes, so any number of worlds on any threads may share it.
struct Game {
    Registry registry;
    std::shared_ptr<const Content> content;
    /// As given to `load_game`.
    std::vector<std::string> overrides;
};

/// Either the game, or all that is wrong with its content.
struct LoadedGame {
    /// Empty if there are problems.
    std::shared_ptr<const Game> game;
    std::vector<Problem> problems;
};

/// Calls each feature, in order. It is all that `json_schema` needs.
[[nodiscard]] Registry make_registry(std::span<const Feature> features);

/// See `load_content` for the folder and the overrides.
[[nodiscard]] LoadedGame load_game(std::span<const Feature> features, const std::filesystem::path& folder,
                                   std::span<const std::string> overrides = {});

}  // namespace enfilade
