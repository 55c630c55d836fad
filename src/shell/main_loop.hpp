#pragma once

#include "shell/notices.hpp"
#include "shell/play.hpp"
#include "shell/subtitles.hpp"

namespace enfilade {

/// What the main loop shows, and what moves it on.
class Driver {
public:
    virtual ~Driver() = default;

    [[nodiscard]] virtual const Playthrough& playthrough() const = 0;
    /// Shown as the window opens.
    [[nodiscard]] virtual std::string greeting() const = 0;
    [[nodiscard]] virtual bool takes_commands() const { return false; }
    [[nodiscard]] virtual bool finished() const { return false; }
    // `step`, `quick_load` and `return_to_checkpoint` return whether they replaced the world.
    virtual bool step(const Command& from_player) = 0;
    virtual void quick_save(Subtitles& /*notice*/) {}
    virtual bool quick_load(Subtitles& /*notice*/) { return false; }
    [[nodiscard]] virtual bool has_checkpoint() const { return false; }
    virtual bool return_to_checkpoint(Subtitles& /*notice*/) { return false; }
    /// Begins afresh, for one that takes commands.
    virtual void restart() {}
};

Result<> run_main_loop(Driver& driver, const ScreenOptions& options);

}  // namespace enfilade
