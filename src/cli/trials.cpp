#include <format>
#include <ostream>

#include "cli/running.hpp"
#include "content/json.hpp"
#include "core/text.hpp"
#include "shell/study/study.hpp"
#include "study/shelf.hpp"

namespace enfilade {
namespace {

struct ConfigArguments {
    std::optional<std::string> config;
    std::vector<std::string> settings;

    void declare(Arguments& arguments) {
        arguments.text("config", "CONFIG", config, "A configuration's name, or its file");
        arguments.require("config");
        arguments.texts("--set", "KEY=VALUE", settings, "Change a setting, for this once");
    }

    Result<Study> open(const Content& content) const {
        return StudyShelf(content, user_folders(content.game())).open(config.value_or(""), settings);
    }
};

class TrialsPlan final : public Subcommand {
    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("Print the trials that a participant would get, without the practice",
                        "enfilade trials plan standard --participant 007");
        config_.declare(arguments);
        arguments.text("--participant", "ID", participant_, "Whose (default: 1)");
    }

    Exit run(Context& context) override {
        const std::shared_ptr<const Game> game = context.load();
        if (!game) {
            return Exit::failed;
        }
        const Result<std::string> id = checked_name(participant_.value_or("1"));
        const Result<Study> study =
            id ? config_.open(*game->content) : Error{"the participant's id: " + id.error().message};
        const Result<std::vector<Stimulus>> stimuli = study ? list_stimuli(*game->content, *study) : study.error();
        Result<std::vector<PlannedTrial>> plan = stimuli ? plan_for(*study, *stimuli, *id) : stimuli.error();
        if (!plan) {
            return context.fail(plan.error());
        }
        std::erase_if(*plan, [](const PlannedTrial& trial) { return trial.is_practice(); });
        CellCounts cells{};
        for (const PlannedTrial& trial : *plan) {
            ++cells.at(trial.cell);
        }
        context.out << (context.json ? as_json(cells, *plan) : as_table(cells, *plan));
        return Exit::done;
    }

    static std::string as_json(const CellCounts& cells, std::span<const PlannedTrial> plan) {
        Json trials = Json::array();
        for (const PlannedTrial& trial : plan) {
            trials.push_back(to_json(type_of<PlannedTrial>(), Field{}, &trial, nullptr, WithState::no));
        }
        return json_text({{"cells", cells}, {"trials", trials}}) + "\n";
    }

    static std::string as_table(const CellCounts& cells, std::span<const PlannedTrial> plan) {
        std::string text = "Trial  Block  Cell  Width (m)  Delay (s)  Armed  Stimulus\n";
        for (const PlannedTrial& trial : plan) {
            text += std::format("{:5}  {:5}  {:4}  {:9.1f}  {:9.3f}  {:5}  {}", trial.trial, trial.block, trial.cell,
                                trial.hall_width, trial.delay, trial.armed ? "yes" : "no", trial.stimulus);
            for (const auto& [factor, level] : trial.factors) {
                text += std::format(", {} {}", factor, level);
            }
            text += '\n';
        }
        text += "\n        Left  Middle  Right\n";
        for (std::size_t cell = 0; const char* row : {"Near", "Middle", "Far"}) {
            text += std::format("{:6}{:6}{:8}{:7}\n", row, cells.at(cell), cells.at(cell + 1), cells.at(cell + 2));
            cell += 3;
        }
        return text;
    }

    ConfigArguments config_;
    std::optional<std::string> participant_;
};

class TrialsRun final : public Subcommand {
    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("Run a participant", "enfilade trials run standard --participant 007 --out pilot");
        config_.declare(arguments);
        arguments.text("--participant", "ID", participant_, "Their id, which the folder must not have yet");
        arguments.text("--out", "DIR", folder_, "The study's folder of data");
        arguments.texts("--field", "NAME=TEXT", fields_, "Something to keep with each of their rows");
        arguments.flag("--resume", resume_, "Go on with their run, as it was configured and planned");
        arguments.flag("--simulate", simulate_, "Use a modelled participant and no window, and mark the data so");
        screen_.declare_picture(arguments);
        arguments.require("--participant");
        arguments.require("--out");
    }

    Exit run(Context& context) override {
        const Result<ScreenOptions> screen = screen_.options();
        const Result<RunRequest> request = screen ? read_request() : screen.error();
        if (!request) {
            return context.fail(request.error(), Exit::misused);
        }
        const std::shared_ptr<const Game> game = context.load();
        if (!game) {
            return Exit::failed;
        }
        Result<StudyRun> run = resume_ ? StudyRun::resume(*game->content, *request) : prepare(*game->content, *request);
        if (!run) {
            return context.fail(run.error());
        }
        if (resume_ && (!config_.settings.empty() || !fields_.empty())) {
            context.err << "enfilade: a resumed run keeps its settings and fields; --set and --field are not used\n";
        }
        if (const Result<> ran = simulate_ ? simulate(*run) : run_participant(game->content, *run, *screen); !ran) {
            return context.fail(ran.error());
        }
        print(*run, context);
        return Exit::done;
    }

    Result<RunRequest> read_request() const {
        RunRequest request{
            .participant = participant_.value_or(""), .folder = folder_.value_or(""), .simulated = simulate_};
        for (const std::string& field : fields_) {
            const std::size_t equals = field.find('=');
            if (equals == std::string::npos ||
                !request.fields.emplace(trimmed(field.substr(0, equals)), field.substr(equals + 1)).second) {
                return Error{"--field must be like condition=control, once for each name, not " + in_quotes(field)};
            }
        }
        return request;
    }

    Result<StudyRun> prepare(const Content& content, const RunRequest& request) const {
        const Result<Study> study = config_.open(content);
        return study ? StudyRun::prepare(content, *study, config_.config.value_or(""), request) : study.error();
    }

    static void print(const StudyRun& run, const Context& context) {
        const Enrolment& enrolment = run.enrolment();
        if (context.json) {
            context.out << json_text({{"participant", enrolment.participant},
                                      {"file", run.file().string()},
                                      {"rows", run.done()},
                                      {"complete", run.next() == nullptr},
                                      {"points", run.points()}})
                        << '\n';
        } else {
            context.out << progress_of(run) << (run.next() != nullptr ? " Add --resume to go on.\n" : "\n");
        }
    }

    ConfigArguments config_;
    ScreenArguments screen_;
    std::optional<std::string> participant_;
    std::optional<std::string> folder_;
    std::vector<std::string> fields_;
    bool resume_ = false;
    bool simulate_ = false;
};

class Trials final : public Subcommand {
    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("The shoot/don't-shoot study. Alone, it opens the proctor's screen",
                        "enfilade trials --out pilot");
        arguments.text("--out", "DIR", folder_, "The folder of data that the screen offers");
        screen_.declare_picture(arguments);
        nested = {{"config", trials_config_command()},
                  {"plan", std::make_shared<TrialsPlan>()},
                  {"run", std::make_shared<TrialsRun>()},
                  {"report", trials_report_command()}};
    }

    Exit run(Context& context) override {
        const Result<ScreenOptions> screen = screen_.options();
        if (!screen) {
            return context.fail(screen.error(), Exit::misused);
        }
        const std::shared_ptr<const Game> game = context.load();
        if (!game) {
            return Exit::failed;
        }
        const Result<bool> shown = open_proctor_screen(game->content, *screen, folder_);
        if (shown && context.json) {
            context.out << "{}\n";
        }
        return shown ? Exit::done : context.fail(shown.error());
    }

    ScreenArguments screen_;
    std::optional<std::string> folder_;
};

}  // namespace

std::unique_ptr<Subcommand> trials_command() {
    return std::make_unique<Trials>();
}

}  // namespace enfilade
