#include <algorithm>
#include <ostream>

#include "cli/subcommand.hpp"
#include "core/text.hpp"
#include "study/enrolment.hpp"
#include "study/report/report.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

class TrialsReport final : public Subcommand {
    void declare(Arguments& arguments, Context& context) override {
        arguments.about("Analyse trial files", "enfilade trials report pilot --by race --html pilot.html");
        arguments.texts("paths", "PATH", paths_, "Trial files, or folders of them");
        arguments.require("paths");
        arguments.text("--by", "FACTOR", by_, "The column whose levels are compared (default: the first factor)");
        arguments.text("--timeouts", "exclude|hold", timeouts_, "What a trial with no answer is (default: exclude)");
        arguments.number("--least-rt", least_rt_, 0, 60'000, "Leave out answers quicker than so many milliseconds");
        arguments.number("--least-accuracy", least_accuracy_, 0, 100, "Leave out whoever has a lower percentage right");
        arguments.flag("--simulated", simulated_, "Use simulated data too");
        arguments.text("--html", "FILE", html_, "Write the report as one page, with plots");
        arguments.text("--trials-csv", "FILE", trials_csv_, "Write all the trials as one table");
        arguments.text("--participants-csv", "FILE", participants_csv_, "Write a row for each participant and level");
        context.declare_overwrite(arguments);
    }

    Exit run(Context& context) override {
        if (timeouts_ && *timeouts_ != "exclude" && *timeouts_ != "hold") {
            return context.fail({"--timeouts must be exclude or hold, not " + in_quotes(*timeouts_)}, Exit::misused);
        }
        const Result<TrialData> data = read_trials(paths_, simulated_);
        const AnalysisRules rules{by_.value_or(""), timeouts_ == "hold", static_cast<double>(least_rt_.value_or(0)),
                                  static_cast<double>(least_accuracy_.value_or(0)) / 100};
        const Result<Analysis> analysis = data ? analyse(*data, rules) : data.error();
        if (const Result<> written = analysis ? write(*data, *analysis, context) : analysis.error(); !written) {
            return context.fail(written.error());
        }
        context.out << (context.json ? json_text(report_json(*data, *analysis)) + "\n" : report_text(*data, *analysis));
        return Exit::done;
    }

    Result<> write(const TrialData& data, const Analysis& analysis, const Context& context) const {
        std::map<std::filesystem::path, std::string> files;
        for (const auto& [path, text] : {std::pair(html_, report_html(data, analysis)),
                                         {trials_csv_, merged_trials_csv(data, analysis)},
                                         {participants_csv_, participants_csv(analysis)}}) {
            if (!path) {
                continue;
            }
            std::error_code ignored;
            const auto is_it = [&](const auto& read) { return std::filesystem::equivalent(read.file, *path, ignored); };
            if (std::ranges::any_of(data.used, is_it) || belongs_to_a_run(*path)) {
                return Error{*path + ": it holds trial data, which are never overwritten"};
            }
            if (Result<> allowed = context.may_create(path); !allowed) {
                return allowed;
            }
            if (!files.emplace(std::filesystem::absolute(*path, ignored).lexically_normal(), text).second) {
                return Error{*path + ": two outputs cannot go to one file"};
            }
        }
        Result<> written;
        for (const auto& [path, text] : files) {
            written = written ? write_durably(path, std::as_bytes(std::span(text))) : written;
        }
        return written;
    }

    /// Their rows or their sidecar, even if this report does not read them.
    static bool belongs_to_a_run(const std::filesystem::path& file) {
        std::error_code ignored;
        return exists(sidecar_of(file), ignored);
    }

    std::vector<std::string> paths_;
    std::optional<std::string> by_;
    std::optional<std::string> timeouts_;
    std::optional<std::uint64_t> least_rt_;
    std::optional<std::uint64_t> least_accuracy_;
    bool simulated_ = false;
    std::optional<std::string> html_;
    std::optional<std::string> trials_csv_;
    std::optional<std::string> participants_csv_;
};

}  // namespace

std::unique_ptr<Subcommand> trials_report_command() {
    return std::make_unique<TrialsReport>();
}

}  // namespace enfilade
