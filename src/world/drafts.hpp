#pragma once

#include "content/drafts.hpp"
#include "enfilade/world/game.hpp"

namespace enfilade {

/// `load_game`, with texts in place of the TOML files of the game's own folder.
[[nodiscard]] LoadedGame load_drafts(std::span<const Feature> features, const std::filesystem::path& folder,
                                     const Drafts& drafts, LoadCache* cache = nullptr);

}  // namespace enfilade
