#include <thread>

#include "cli/running.hpp"

namespace enfilade {
namespace {

class Play final : public Subcommand {
    void declare(Arguments& arguments, Context& context) override {
        arguments.about("Play the game, from its boot screen unless a level is named (the default command)",
                        "enfilade play range --record morning.rec");
        session_.declare(arguments);
        screen_.declare(arguments);
        context.declare_overwrite(arguments);
    }

    Exit run(Context& context) override {
        const Result<ScreenOptions> screen = screen_.options();
        if (!screen) {
            return context.fail(screen.error(), Exit::misused);
        }
        const int threads = std::thread::hardware_concurrency() >= 2 ? 2 : 1;
        if (!session_.level && !session_.load && !session_.seed && !session_.autopilot) {
            const std::shared_ptr<const Game> game = session_.load_game(context);
            return game ? play_campaign(Campaign(game, user_folders(game->content->game()), threads), *screen, context)
                        : Exit::failed;
        }
        std::optional<Session> session = session_.open(context, threads);
        if (!session) {
            return Exit::failed;
        }
        if (session_.autopilot) {
            return conclude(watch_autopilot(*session, *screen), *session, context);
        }
        const GameInfo& game = session->world().content().game();
        return play_campaign(Campaign(std::move(*session), user_folders(game)), *screen, context);
    }

    Exit play_campaign(Campaign&& campaign, const ScreenOptions& screen, Context& context) const {
        if (session_.record && !campaign.session().recording()) {
            campaign.start_recording();
        }
        std::optional<LiveContent> live;
        if (!session_.record) {
            live.emplace(context.features, context.content_folder(), context.err);
        }
        return conclude(play(campaign, screen, context.err, live ? &*live : nullptr), campaign.session(), context);
    }

    Exit conclude(Result<> result, const Session& session, Context& context) const {
        if (result) {
            result = session_.finish(session, context);
        }
        if (!result) {
            return context.fail(result.error());
        }
        if (context.json) {
            print(summary_of(make_save(session.playthrough())), context);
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
