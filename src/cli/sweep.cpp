#include "cli/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <format>
#include <mutex>
#include <ostream>
#include <thread>

#include "cli/progress.hpp"
#include "core/text.hpp"
#include "features/hints/hints.hpp"

namespace enfilade {
namespace {

constexpr std::uint64_t most_seeds = 1'000'000;

struct Run {
    Json summary;
    Outcome outcome = Outcome::running;
    std::vector<std::string> warnings;
};

Run play_seed(Session session, bool autopilot, const Sweep& sweep) {
    while (session.world().tick() < sweep.ticks && session.world().outcome() == Outcome::running) {
        session.step(autopilot ? session.autopilot_command() : Command{});
    }
    Run run{.outcome = session.world().outcome(), .warnings = session.warnings()};
    run.summary = summary_of(session);
    if (sweep.explains && run.outcome == Outcome::running) {
        run.warnings.push_back(explain_undecided(session));
    }
    return run;
}

void print_runs(const std::vector<Run>& runs, const Context& context) {
    const auto count = [&](Outcome outcome) { return std::ranges::count(runs, outcome, &Run::outcome); };
    const double win_rate = static_cast<double>(count(Outcome::won)) / static_cast<double>(runs.size());
    if (context.json) {
        Json all = Json::array();
        for (const Run& run : runs) {
            all.push_back(run.summary);
        }
        print({{"runs", all}, {"win_rate", win_rate}, {"undecided", count(Outcome::running)}}, context);
        return;
    }
    context.out << std::format("{:>8}  {:8}  {:>8}  {:>8}  {}\n", "seed", "outcome", "tick", "time", "hash");
    for (const Run& run : runs) {
        const auto text = [&](const char* key) { return run.summary.value(key, std::string()); };
        const auto tick = run.summary["tick"].get<Tick>();
        const Tick seconds = tick / ticks_per_second;
        context.out << std::format("{:>8}  {:8}  {:>8}  {:>5}:{:02}  {}{}\n", run.summary["seed"].get<std::uint64_t>(),
                                   text("outcome"), tick, seconds / 60, seconds % 60, text("hash"),
                                   text("cause").empty() ? "" : "  " + text("cause"));
    }
    context.out << std::format("won {} of {} ({:.0f}%), lost {}, undecided {}\n", count(Outcome::won), runs.size(),
                               100 * win_rate, count(Outcome::lost), count(Outcome::running));
}

}  // namespace

std::string explain_undecided(const Session& session) {
    const int step = session.autopilot().steps_done();
    return "the level is undecided: the autopilot " +
           (step < std::ssize(session.world().level().get<Hints>().steps)
                ? "is stuck at step " + std::to_string(step + 1) + " of its hints"
                : "has no hint left to follow");
}

Result<Sweep> parse_seeds(std::string_view text) {
    const auto read = [](std::string_view digits, std::uint64_t& number) {
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return error == std::errc() && end == digits.data() + digits.size();
    };
    Sweep sweep;
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos || !read(text.substr(0, dots), sweep.first_seed) ||
        !read(text.substr(dots + 2), sweep.last_seed) || sweep.last_seed < sweep.first_seed) {
        return Error{"--seeds must be like 1..20, with the lower seed first, not " + in_quotes(text)};
    }
    if (sweep.last_seed - sweep.first_seed >= most_seeds) {
        return Error{"--seeds may span at most a million seeds"};
    }
    return sweep;
}

Exit run_sweep(const Sweep& sweep, const SessionArguments& arguments, const Context& context) {
    const std::shared_ptr<const Game> game = context.load(arguments.overrides);
    if (!game) {
        return Exit::failed;
    }
    const Result<LevelId> level = arguments.level_in(*game);
    if (!level) {
        return context.fail(level.error());
    }
    std::vector<Run> runs(sweep.last_seed - sweep.first_seed + 1);
    {
        ProgressBar progress(std::ssize(runs));
        std::mutex drawing;
        Tick done = 0;
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t index = next++; index < runs.size(); index = next++) {
                runs[index] = play_seed({game, *level, sweep.first_seed + index, 1}, arguments.autopilot, sweep);
                const std::scoped_lock lock(drawing);
                progress.reach(++done);
            }
        };
        const std::uint64_t threads = sweep.threads.value_or(std::thread::hardware_concurrency());
        std::vector<std::jthread> others;
        while (others.size() + 1 < std::min<std::uint64_t>(threads, runs.size())) {
            others.emplace_back(work);
        }
        work();
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        for (const std::string& warning : runs[index].warnings) {
            context.err << std::format("enfilade: warning: seed {}: {}\n", sweep.first_seed + index, warning);
        }
    }
    print_runs(runs, context);
    return Exit::done;
}

}  // namespace enfilade
