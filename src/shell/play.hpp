#pragma once

#include <iosfwd>

#include "campaign/session.hpp"
#include "render/renderer.hpp"
#include "shell/view/shown.hpp"

/// The real window. Each call returns when it is closed, and fails only if it cannot be opened.
namespace enfilade {

struct ScreenOptions {
    glm::ivec2 size{1280, 720};
    Quality quality = Quality::automatic;
    Shown shown;
};

/// A failed quick-save or quick-load is shown in the window, and written in full to `log`.
Result<> play(Session& session, const ScreenOptions& options, std::ostream& log);
Result<> watch_autopilot(Session& session, const ScreenOptions& options);
/// Also returns at the recording's end.
Result<> watch(Replay& replay, const ScreenOptions& options);

}  // namespace enfilade
