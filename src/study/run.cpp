#include "study/run.hpp"

#include <algorithm>
#include <format>

#include <unistd.h>

#include "campaign/user_files.hpp"
#include "core/csv.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

Result<> prove_writable(const std::filesystem::path& folder) {
    const std::filesystem::path probe = folder / std::format(".probe{}", getpid());
    const Result<> written = write_durably(probe, Bytes(4096));
    std::error_code ignored;
    remove(probe, ignored);
    return written ? written : Error{folder.string() + ": " + without_path(written.error(), probe).message};
}

Result<> check_fields(const Study& study, const std::map<std::string, std::string>& fields) {
    for (const std::string& wanted : study.fields) {
        if (!fields.contains(wanted)) {
            return Error{"the configuration asks for the field " + in_quotes(wanted) + ", and none is given"};
        }
    }
    for (const auto& [name, value] : fields) {
        const auto is_namesake = [&](const auto& other) { return lower_case(other.first) == lower_case(name); };
        if (is_fixed_column(name) || std::ranges::any_of(study.design.factors, is_namesake) ||
            std::ranges::count_if(fields, is_namesake) > 1) {
            return Error{"the data have a column " + in_quotes(name) + " already; give the field another name"};
        }
        for (const std::string& text : {name, value}) {
            if (const Result<std::string> checked = checked_name(text); !checked) {
                return Error{"the field " + in_quotes(name) + ": " + checked.error().message};
            }
        }
    }
    return {};
}

Result<std::string> checked_id(const RunRequest& request) {
    const Result<std::string> id = checked_name(request.participant);
    if (id && request.folder.empty()) {
        return Error{"the data need a folder"};
    }
    return id ? id : Error{"the participant's id: " + id.error().message};
}

std::string measure_text(std::optional<double> milliseconds) {
    return milliseconds ? std::format("{:.1f}", *milliseconds) : "";
}

}  // namespace

TrialOutcome outcome_of(bool armed, Answer answer) {
    using enum TrialOutcome;
    if (answer == Answer::none) {
        return timeout;
    }
    return answer == Answer::shoot ? (armed ? hit : false_alarm) : (armed ? miss : correct_rejection);
}

int points_for(const Payoffs& payoffs, TrialOutcome outcome) {
    return std::array{payoffs.hit, payoffs.correct_rejection, payoffs.false_alarm, payoffs.miss, payoffs.timeout}.at(
        static_cast<std::size_t>(outcome));
}

Result<StudyRun> StudyRun::ready(const Content& content, const RunRequest& request, Enrolment enrolment) {
    Result<Gallery> gallery = Gallery::load(content, enrolment.stimuli);
    StudyRun run;
    run.content_ = &content;
    run.folder_ = request.folder;
    run.file_ = trial_file_in(request.folder, enrolment.participant);
    if (const Result<> writable = gallery ? prove_writable(run.file_.parent_path()) : gallery.error(); !writable) {
        return writable.error();
    }
    run.enrolment_ = std::move(enrolment);
    run.gallery_ = std::move(*gallery);
    return run;
}

Result<StudyRun> StudyRun::prepare(const Content& content, const Study& study, std::string_view name,
                                   const RunRequest& request) {
    const Result<std::string> id = checked_id(request);
    const Result<int> number = id ? next_number_in(request.folder, *id, request.simulated) : id.error();
    const Result<> fields = number ? check_fields(study, request.fields) : number.error();
    const Result<std::vector<Stimulus>> stimuli = fields ? list_stimuli(content, study) : fields.error();
    const Result<std::vector<PlannedTrial>> plan = stimuli ? plan_for(study, *stimuli, *id) : stimuli.error();
    if (!plan) {
        return plan.error();
    }
    return ready(content, request,
                 {.participant = *id,
                  .simulated = request.simulated,
                  .fields = request.fields,
                  .configuration_name = std::string(name),
                  .configuration = study,
                  .stimuli = *stimuli,
                  .plan = *plan});
}

Result<StudyRun> StudyRun::resume(const Content& content, const RunRequest& request) {
    const Result<std::string> id = checked_id(request);
    if (!id) {
        return id.error();
    }
    const std::filesystem::path sidecar = sidecar_of(trial_file_in(request.folder, *id));
    if (std::error_code ignored; !exists(sidecar, ignored)) {
        return Error{"there is no run of " + in_quotes(*id) + " in " + request.folder.string() + " to resume"};
    }
    Result<Enrolment> enrolment = read_enrolment(content, sidecar);
    if (enrolment && enrolment->simulated != request.simulated) {
        return Error{"the run of " + in_quotes(*id) + (enrolment->simulated ? " was" : " was not") +
                     " simulated, and must go on as it began"};
    }
    if (enrolment && enrolment->participant != *id) {
        return Error{sidecar.string() + ": it belongs to " + in_quotes(enrolment->participant)};
    }
    Result<StudyRun> run = enrolment ? ready(content, request, std::move(*enrolment)) : enrolment.error();
    Result<Ledger> ledger = run ? Ledger::open(run->file_) : run.error();
    if (!ledger) {
        return ledger.error();
    }
    run->ledger_ = std::move(*ledger);
    run->resumed_ = true;
    if (const Result<> counted = run->take_stock(); !counted) {
        return counted.error();
    }
    return run->next() != nullptr ? std::move(run) : Error{"the run of " + in_quotes(*id) + " is complete"};
}

std::string StudyRun::header() const {
    std::string line;
    for (const std::string& name : enrolment_.columns()) {
        const bool is_plain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
        line += (is_plain ? name : csv_text(name)) + ",";
    }
    line.back() = '\n';
    return line;
}

std::string StudyRun::planned_cells(const PlannedTrial& trial) const {
    const std::string look = std::filesystem::path(look_of(enrolment_.stimuli, trial)).filename();
    std::string cells =
        std::format("{},{},{:d},{},{},{},{},{},", csv_text(enrolment_.participant), trial.trial, trial.is_practice(),
                    trial.block, csv_text(trial.stimulus), csv_text(look), trial.cell, trial.hall_width);
    for (const auto& [factor, level] : trial.factors) {
        cells += csv_text(level) + ",";
    }
    return cells + (trial.armed ? "1," : "0,");
}

void StudyRun::count(int points) {
    const bool was_practice = enrolment_.plan[done_++].is_practice();
    points_ = was_practice && next() != nullptr && !next()->is_practice() ? 0 : points_ + points;
}

Result<> StudyRun::take_stock() {
    const Result<Bytes> bytes = read_file(file_, largest_csv);
    if (!bytes) {
        return Error{file_.string() + ": " + bytes.error().message};
    }
    std::string_view rest = as_text(*bytes);
    for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
        const std::string_view line = rest.substr(0, end + 1);
        const std::string start = whole_ == 0 ? header() : next() != nullptr ? planned_cells(*next()) : "\n";
        const Result<Csv> row = parse_csv("sep=,\n" + std::string(line), "");
        const bool is_whole = row && row->rows.size() == 1 && row->rows[0].cells.size() == enrolment_.columns().size();
        // An editor may have ended a torn row, but then it is still the last, and begins as it should.
        if (!is_whole && whole_ > 0 && line.size() == rest.size() &&
            (line.starts_with(start) || start.starts_with(line.substr(0, end)) ||
             line.find('\0') != std::string_view::npos)) {
            break;
        }
        if (!is_whole || !line.starts_with(start)) {
            return Error{std::format(
                "{}:{}: this is not as the run wrote it, so nothing can be added. Has a spreadsheet saved the file?",
                file_.string(), done_ + (whole_ == 0 ? 1 : 2))};
        }
        if (whole_ > 0) {
            const std::string_view response = row->rows[0].cell(planned_columns.size() + next()->factors.size() + 1);
            const Answer answer = response == "shoot"  ? Answer::shoot
                                  : response == "hold" ? Answer::hold
                                                       : Answer::none;
            count(points_for(enrolment_.configuration.payoffs, outcome_of(next()->armed, answer)));
        }
        whole_ += line.size();
        rest.remove_prefix(line.size());
    }
    torn_ = rest;
    return {};
}

Result<> StudyRun::begin(const Apparatus& apparatus) {
    Result<> result;
    if (resumed_) {
        if (!torn_.empty()) {
            result = write_durably(free_name_beside(file_, "torn.txt"), std::as_bytes(std::span(torn_)));
            result = result ? ledger_->cut_to(whole_) : result;
        }
        result = result ? note_resumption(file_, apparatus, next()->trial) : result;
    } else {
        enrolment_.apparatus = apparatus;
        result = enrol(*content_, folder_, enrolment_);
        Result<Ledger> ledger = result ? Ledger::open(file_) : result.error();
        if (!ledger) {
            return ledger.error();
        }
        ledger_ = std::move(*ledger);
    }
    return result && whole_ == 0 ? ledger_->append(header()) : result;
}

Result<> StudyRun::record(const TrialResult& result) {
    constexpr std::array outcomes{"hit", "correct_rejection", "false_alarm", "miss", "timeout"};
    ensure(ledger_ && next() != nullptr, "a trial is recorded before its run has begun, or after it has ended");
    const PlannedTrial& trial = *next();
    const TrialOutcome outcome = outcome_of(trial.armed, result.answer);
    const int points = points_for(enrolment_.configuration.payoffs, outcome);
    std::string row =
        planned_cells(trial) +
        std::format("{},{:d},{},{},{},{},{},{},{},{},{},{:d},{:d},{:d},{}", word_for(result.answer),
                    outcome == TrialOutcome::hit || outcome == TrialOutcome::correct_rejection,
                    outcomes.at(static_cast<std::size_t>(outcome)), measure_text(result.rt_ms), points,
                    std::lround(1000 * trial.delay), measure_text(result.onset_unix_ms), result.dropped_frames,
                    measure_text(result.uncertainty_ms), result.early_presses, measure_text(result.first_early_ms),
                    result.focus_lost, resumed_, enrolment_.simulated, csv_text(enrolment_.shoot_key));
    for (const auto& [field, value] : enrolment_.fields) {
        row += "," + csv_text(value);
    }
    Result<> written = ledger_->append(row + "\n");
    if (written) {
        count(points);
    }
    return written;
}

}  // namespace enfilade
