#include "cli/running.hpp"

namespace enfilade {
namespace {

class Play final : public Subcommand {
    void declare(Arguments& arguments, Context& context) override {
        arguments.about("Play the game (the default command)", "enfilade play range --record morning.rec");
        session_.declare(arguments);
        screen_.declare(arguments);
        context.declare_overwrite(arguments);
    }

    Exit run(Context& context) override {
        const Result<ScreenOptions> screen = screen_.options();
        if (!screen) {
            return context.fail(screen.error(), Exit::misused);
        }
        std::optional<Session> session = session_.open(context, 1);
        if (!session) {
            return Exit::failed;
        }
        Result<> result =
            session_.autopilot ? watch_autopilot(*session, *screen) : play(*session, *screen, context.err);
        if (result) {
            result = session_.finish(*session, context);
        }
        if (!result) {
            return context.fail(result.error());
        }
        if (context.json) {
            print(summary_of(make_save(session->playthrough())), context);
        }
        return Exit::done;
    }

    SessionArguments session_;
    ScreenArguments screen_;
};

}  // namespace

std::unique_ptr<Subcommand> play_command() {
    return std::make_unique<Play>();
}

}  // namespace enfilade
