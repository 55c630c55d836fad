#include <fstream>
#include <set>

#include "cli/event_log.hpp"
#include "cli/profile_report.hpp"
#include "cli/progress.hpp"
#include "cli/sweep.hpp"
#include "core/text.hpp"
#include "shell/screenshot.hpp"

namespace enfilade {
namespace {

class Sim final : public Subcommand {
    void declare(Arguments& arguments, Context& context) override {
        arguments.about("Run a level with no window, until it is decided", "enfilade sim range --autopilot --json");
        session_.declare(arguments);
        arguments.number("--ticks", ticks_, 0, std::uint64_t{1} << 48U,
                         "Stop when the tick counter reaches N (default: after 30 minutes of play)");
        arguments.number("--threads", threads_, 1, 256,
                         "The result is the same with any number (default: 1; all cores for --seeds)");
        arguments.text("--save", "SAVE", save_, "Save at the end");
        arguments.text("--events", "FILE", events_, "Write every event, as JSON Lines");
        arguments.text("--screenshot", "PNG", screenshot_, "Draw what the player sees at the end");
        arguments.flag("--profile", profile_, "Report what each phase of a tick costs");
        screen_.declare(arguments);
        context.declare_overwrite(arguments);
        arguments.text("--seeds", "A..B", seeds_, "Play each of these seeds, on all cores, and count the wins");
        for (const char* single : {"--seed", "--load", "--record", "--save", "--events", "--screenshot", "--profile"}) {
            arguments.exclude("--seeds", single);
        }
    }

    Exit sweep(const Context& context) const {
        Result<Sweep> sweep = parse_seeds(*seeds_);
        if (!sweep) {
            return context.fail(sweep.error(), Exit::misused);
        }
        sweep->ticks = static_cast<Tick>(ticks_.value_or(half_an_hour));
        sweep->explains = session_.autopilot && !ticks_;
        sweep->threads = threads_;
        return run_sweep(*sweep, session_, context);
    }

    Result<> check_outputs(const Context& context) const {
        if (screenshot_ && !lower_case(*screenshot_).ends_with(".png")) {
            return Error{*screenshot_ + ": a screenshot is a PNG, so its name must end in .png"};
        }
        std::set<std::filesystem::path> paths;
        for (const std::optional<std::string>& path : {save_, events_, screenshot_, session_.record}) {
            if (Result<> free = context.may_create(path); !free) {
                return free;
            }
            if (std::error_code error;
                path && !paths.insert(std::filesystem::absolute(*path, error).lexically_normal()).second) {
                return Error{*path + ": the file is named for two outputs"};
            }
        }
        return {};
    }

    Result<> simulate(Session& session, const ScreenOptions& screen, const Context& context) {
        std::optional<Screenshot> screenshot;
        if (screenshot_) {
            Result<Screenshot> prepared = Screenshot::prepare(screen);
            if (!prepared) {
                return prepared.error();
            }
            screenshot.emplace(std::move(*prepared));
        }
        std::ofstream log;
        if (events_) {
            log.open(*events_);
        }
        const World& world = session.world();
        const Tick first = world.tick();
        const Tick last = ticks_ ? static_cast<Tick>(*ticks_) : first + half_an_hour;
        EventLog event_log(world);
        for (ProgressBar progress(last - first);
             world.tick() < last && world.outcome() == Outcome::running && log.good();) {
            session.step(session_.autopilot ? session.autopilot_command() : Command{});
            profiler_.add(costs_of(world));
            progress.reach(world.tick() - first);
            if (events_) {
                event_log.write(world, log);
            }
            if (screenshot) {
                screenshot->observe(world);
            }
        }
        if (events_ && !log.flush()) {
            return Error{*events_ + ": cannot write it: " + std::generic_category().message(errno)};
        }
        Result<> written = session_.finish(session, context);
        if (written && save_) {
            written = session.save(*save_);
        }
        return written && screenshot ? screenshot->take(world, *screenshot_) : written;
    }

    Exit run(Context& context) override {
        if (seeds_) {
            return sweep(context);
        }
        const Result<ScreenOptions> screen = screen_.options();
        if (!screen) {
            return context.fail(screen.error(), Exit::misused);
        }
        if (const Result<> free = check_outputs(context); !free) {
            return context.fail(free.error());
        }
        std::optional<Session> session = session_.open(context, static_cast<int>(threads_.value_or(1)));
        if (!session) {
            return Exit::failed;
        }
        if (const Result<> result = simulate(*session, *screen, context); !result) {
            return context.fail(result.error());
        }
        if (session_.autopilot && !ticks_ && session->world().outcome() == Outcome::running) {
            context.err << "enfilade: " << explain_undecided(*session) << '\n';
        }
        Json summary = summary_of(*session);
        if (screenshot_) {
            summary["screenshot"] = *screenshot_;
        }
        if (profile_ && context.json) {
            summary["profile"] = profile_json(profiler_);
        }
        if (profile_) {
            context.err << profile_table(profiler_);
        }
        print(summary, context);
        return Exit::done;
    }

    SessionArguments session_;
    ScreenArguments screen_;
    std::optional<std::uint64_t> ticks_;
    std::optional<std::uint64_t> threads_;
    std::optional<std::string> seeds_;
    std::optional<std::string> save_;
    std::optional<std::string> events_;
    std::optional<std::string> screenshot_;
    bool profile_ = false;
    Profiler profiler_;
};

}  // namespace

std::unique_ptr<Subcommand> sim_command() {
    return std::make_unique<Sim>();
}

}  // namespace enfilade
