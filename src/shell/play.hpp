#pragma once

#include <iosfwd>

#include "shell/live_content.hpp"
#include "shell/screen_options.hpp"

/// The real window. Each call returns when it is closed, and fails only if it cannot be opened.
namespace enfilade {

/// What goes wrong with the player's files is shown in the window, and written to `log` too. `live` may be null.
Result<> play(Campaign& campaign, const ScreenOptions& options, std::ostream& log, LiveContent* live = nullptr);
Result<> watch_autopilot(Session& session, const ScreenOptions& options);
/// Also returns at the recording's end.
Result<> watch(Replay& replay, const ScreenOptions& options);

}  // namespace enfilade
