#include "shell/play.hpp"

#include "shell/main_loop.hpp"

namespace enfilade {

Result<> play(Campaign& campaign, const ScreenOptions& options, std::ostream& log) {
    const Result<std::unique_ptr<Theatre>> theatre =
        Theatre::open(campaign.session().playthrough().game()->content, options);
    if (!theatre) {
        return theatre.error();
    }
    for (MainLoop loop(campaign, **theatre, log); loop.frame();) {
    }
    return {};
}

}  // namespace enfilade
