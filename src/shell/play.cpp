#include "shell/play.hpp"

#include "shell/main_loop.hpp"
#include "shell/study/study.hpp"

namespace enfilade {
namespace {

/// Returns whether the player asked for the proctor's screen.
Result<bool> play_in_a_window(Campaign& campaign, const ScreenOptions& options, std::ostream& log, LiveContent* live) {
    const Result<std::unique_ptr<Theatre>> theatre =
        Theatre::open(campaign.session().playthrough().game()->content, options);
    if (!theatre) {
        return theatre.error();
    }
    MainLoop loop(campaign, **theatre, log, live);
    while (loop.frame()) {
    }
    return loop.opens_study();
}

}  // namespace

Result<> play(Campaign& campaign, const ScreenOptions& options, std::ostream& log, LiveContent* live) {
    // The study has a window of its own, so that nothing of the player's can reach a run.
    Result<bool> goes_on = play_in_a_window(campaign, options, log, live);
    while (goes_on && *goes_on) {
        goes_on = open_proctor_screen(campaign.session().playthrough().game()->content, options, std::nullopt);
        if (goes_on && *goes_on) {
            goes_on = play_in_a_window(campaign, options, log, live);
        }
    }
    return goes_on ? Result<>() : goes_on.error();
}

}  // namespace enfilade
