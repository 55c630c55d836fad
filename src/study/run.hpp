#pragma once

#include "study/columns.hpp"
#include "study/enrolment.hpp"
#include "study/ledger.hpp"
#include "study/stimuli.hpp"

namespace enfilade {

/// What was measured in a trial.
struct TrialResult {
    Answer answer = Answer::none;
    /// From the onset to the press, and by how much less it may truly be. Unset with no answer.
    std::optional<double> rt_ms;
    std::optional<double> uncertainty_ms;
    /// Unset in a simulated run.
    std::optional<double> onset_unix_ms;
    int dropped_frames = 0;
    int early_presses = 0;
    /// From the start of the wait.
    std::optional<double> first_early_ms;
    bool focus_lost = false;
};

enum class TrialOutcome { hit, correct_rejection, false_alarm, miss, timeout };
[[nodiscard]] TrialOutcome outcome_of(bool armed, Answer answer);
[[nodiscard]] int points_for(const Payoffs& payoffs, TrialOutcome outcome);

struct RunRequest {
    std::string participant;
    std::filesystem::path folder;
    std::map<std::string, std::string> fields;
    bool simulated = false;
};

/// One participant's way through their plan, and the files that it leaves. It needs no screen.
class StudyRun {
public:
    // These two check all that can be checked, load every stimulus and prove the folder writable, but use up no id.
    static Result<StudyRun> prepare(const Content& content, const Study& study, std::string_view name,
                                    const RunRequest& request);
    static Result<StudyRun> resume(const Content& content, const RunRequest& request);

    /// Call it once, before `record`. It enrols the participant, or mends what an interrupted run left.
    Result<> begin(const Apparatus& apparatus);
    /// Of `next`, which must not be null. If it fails, the run must stop.
    Result<> record(const TrialResult& result);

    [[nodiscard]] const Enrolment& enrolment() const { return enrolment_; }
    [[nodiscard]] const Gallery& gallery() const { return gallery_; }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] std::size_t done() const { return done_; }
    /// Null once all are done.
    [[nodiscard]] const PlannedTrial* next() const {
        return done_ < enrolment_.plan.size() ? &enrolment_.plan[done_] : nullptr;
    }
    /// Of the practice while that lasts, and then of the real trials.
    [[nodiscard]] int points() const { return points_; }

private:
    static Result<StudyRun> ready(const Content& content, const RunRequest& request, Enrolment enrolment);
    [[nodiscard]] std::string header() const;
    /// The cells that the plan fixes, with the comma after them.
    [[nodiscard]] std::string planned_cells(const PlannedTrial& trial) const;
    Result<> take_stock();
    void count(int points);

    const Content* content_ = nullptr;
    Enrolment enrolment_;
    Gallery gallery_;
    std::filesystem::path folder_;
    std::filesystem::path file_;
    std::optional<Ledger> ledger_;
    bool resumed_ = false;
    std::size_t done_ = 0;
    int points_ = 0;
    /// Of the file as it was found: the bytes of its whole lines, and what came after them.
    std::size_t whole_ = 0;
    std::string torn_;
};

/// Has the configuration's modelled participant do all the trials that are left.
Result<> simulate(StudyRun& run);

}  // namespace enfilade
