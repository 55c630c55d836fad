#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <vector>

#include "enfilade/core/result.hpp"
#include "study/columns.hpp"

namespace enfilade {

/// One real trial, as a file has it.
struct TrialRow {
    std::string participant;
    std::int64_t trial = 0;
    bool armed = false;
    Answer answer = Answer::none;
    /// Set if, and only if, there is an answer.
    std::optional<double> rt_ms;
    /// Of its other cells, by their columns' names in lower case.
    std::map<std::string, std::string> cells;
    /// Among `TrialData::used`.
    std::size_t file = 0;
    int line = 0;
};

struct TrialData {
    struct Used {
        std::string file;
        int rows = 0;
    };
    struct Skipped {
        std::string file;
        std::string reason;
    };

    std::vector<TrialRow> rows;
    /// The names of the rows' `cells`, in the order in which they came.
    std::vector<std::string> columns;
    std::vector<Used> used;
    std::vector<Skipped> skipped;
    std::vector<std::string> warnings;
    int practice_rows = 0;
    int simulated_rows = 0;
};

/// Reads files, and the tables anywhere in folders. A table in a folder that is no trial file is skipped, but a trial
/// file with a bad row is an error, and so is a trial that comes twice.
Result<TrialData> read_trials(std::span<const std::string> paths, bool with_simulated);

/// Adds warnings of runs that are incomplete, flagged or differently configured.
void review_runs(TrialData& data);

}  // namespace enfilade
