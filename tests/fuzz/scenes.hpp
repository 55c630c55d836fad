#pragma once

#include "campaign/session.hpp"
#include "fuzz/fuzzer.hpp"

/// The small levels of scenes/, which between them have most components.
namespace enfilade::fuzz {

/// Each level as a game in one text, with no base: it holds the shipped definitions that it needs, and few others.
[[nodiscard]] Seeds scene_texts();
/// One game with them all.
[[nodiscard]] const std::shared_ptr<const Game>& scene_game();

/// A text as the only file of a game.
[[nodiscard]] LoadedGame load_text(std::string_view text);

/// What a busy player does at a tick.
[[nodiscard]] Command busy_command(Tick tick);
/// Plays some ticks, and returns whether the game can then be saved. If so, the save must load as the same game.
Result<> play_and_save(Session& session, Tick ticks);

}  // namespace enfilade::fuzz
