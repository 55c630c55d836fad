#pragma once

#include "content/json.hpp"
#include "study/report/analysis.hpp"

/// The forms that a study's report takes.
namespace enfilade {

/// A part of the report as a person reads it: a table, whose first row is its head, or some lines.
struct ReportSection {
    std::string title;
    std::vector<std::vector<std::string>> table;
    std::vector<std::string> lines;
};

[[nodiscard]] std::vector<ReportSection> report_sections(const TrialData& data, const Analysis& analysis);

[[nodiscard]] std::string report_text(const TrialData& data, const Analysis& analysis);
[[nodiscard]] Json report_json(const TrialData& data, const Analysis& analysis);
/// One page that needs no other file, and runs no script.
[[nodiscard]] std::string report_html(const TrialData& data, const Analysis& analysis);

/// Every real trial that was read, with those that the exclusions leave out marked.
[[nodiscard]] std::string merged_trials_csv(const TrialData& data, const Analysis& analysis);
/// A row for each participant and level.
[[nodiscard]] std::string participants_csv(const Analysis& analysis);

}  // namespace enfilade
