#pragma once

#include "shell/screen_options.hpp"
#include "study/run.hpp"

/// The study's window. It reads none of the player's settings.
namespace enfilade {

/// Returns when the run is over or stopped. It fails if there is no window, or the data cannot be written.
Result<> run_participant(const std::shared_ptr<const Content>& content, StudyRun& run, const ScreenOptions& options);

/// Returns true if the proctor left by its button, and false if the window was closed.
Result<bool> open_proctor_screen(const std::shared_ptr<const Content>& content, const ScreenOptions& options,
                                 const std::optional<std::string>& data_folder);

/// A sentence for the proctor: how far a run has got, and where its rows are.
[[nodiscard]] std::string progress_of(const StudyRun& run);

}  // namespace enfilade
