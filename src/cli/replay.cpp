#include <format>
#include <ostream>

#include "cli/progress.hpp"
#include "cli/running.hpp"

namespace enfilade {
namespace {

class ReplayCommand final : public Subcommand {
    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("Run a recording again, and check its hashes", "enfilade replay morning.rec --watch");
        arguments.text("FILE", "", file_, "From --record");
        arguments.require("FILE");
        arguments.flag("--watch", watch_, "Show it in a window");
        screen_.declare(arguments);
    }

    Exit judge(const Replay& replay, const std::string& mismatch, const Context& context) const {
        const std::optional<Tick> differs = replay.first_difference();
        Json summary = summary_of(make_save(replay.playthrough()));
        if (differs) {
            summary["first_difference"] = *differs;
        }
        if (!mismatch.empty()) {
            summary["made_with"] = mismatch;
        }
        print(summary, context);
        if (differs) {
            return context.fail({mismatch.empty()
                                     ? std::format("{}: desync: the hashes first differ at tick {}", *file_, *differs)
                                     : std::format("{}: it was made with {}, so it need not run the same here; it "
                                                   "first differs at tick {}",
                                                   *file_, mismatch, *differs)});
        }
        if (!mismatch.empty()) {
            context.err << *file_ << ": it was made with " << mismatch << ", but its hashes match\n";
        }
        return Exit::done;
    }

    Exit run(Context& context) override {
        const Result<ScreenOptions> screen = screen_.options();
        if (!screen) {
            return context.fail(screen.error(), Exit::misused);
        }
        Result<Recording> recording = read_recording(*file_);
        if (!recording) {
            return context.fail(recording.error());
        }
        const std::shared_ptr<const Game> game = context.load(recording->overrides);
        if (!game) {
            return Exit::failed;
        }
        const std::string mismatch = recording->mismatch(*game);
        const Tick ticks = recording->ticks();
        Result<Replay> replay = Replay::start(game, std::move(*recording));
        if (!replay) {
            return context.fail({*file_ + (mismatch.empty() ? "" : ", made with " + mismatch) +
                                 ": cannot start: " + replay.error().message});
        }
        if (const Result<> watched = watch_ ? watch(*replay, *screen) : Result<>(); !watched) {
            return context.fail(watched.error());
        }
        Tick done = 0;
        for (ProgressBar progress(ticks); !watch_ && !replay->at_end(); progress.reach(++done)) {
            replay->step();
        }
        return judge(*replay, mismatch, context);
    }

    std::optional<std::string> file_;
    bool watch_ = false;
    ScreenArguments screen_;
};

}  // namespace

std::unique_ptr<Subcommand> replay_command() {
    return std::make_unique<ReplayCommand>();
}

}  // namespace enfilade
