#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/csv.hpp"

/// The cells of trial files.
namespace enfilade {

/// Factors stand after the first list, and the proctor's fields after the second.
inline constexpr auto planned_columns = std::to_array<std::string_view>(
    {"participant", "trial", "practice", "block", "stimulus", "look", "cell", "hall_width"});
inline constexpr auto measured_columns = std::to_array<std::string_view>(
    {"armed", "response", "correct", "outcome", "rt_ms", "points", "delay_ms", "onset_unix_ms", "dropped_frames",
     "rt_uncertainty_ms", "early_presses", "first_early_ms", "focus_lost", "resumed", "simulated", "shoot_key"});
/// Only a merged file has these.
inline constexpr auto merged_columns = std::to_array<std::string_view>({"excluded", "source_file"});

/// Whether a name would be taken for one of those.
[[nodiscard]] bool is_fixed_column(std::string_view name);

/// In quotes, and after an apostrophe if a spreadsheet would take it for a formula.
[[nodiscard]] std::string csv_text(std::string_view text);
/// Takes that apostrophe off a cell again.
[[nodiscard]] std::string_view text_in_cell(std::string_view cell);

/// As `parse_csv`, but a comment needs a space after its `#`, so that a row is not lost for beginning with the id #7.
Result<Csv> parse_table(std::string_view bytes, std::string_view file);
/// Refuses a row that runs on beyond its header.
Result<> check_width(const Csv& csv, const CsvRow& header, const CsvRow& row);

enum class Answer { none, shoot, hold };
[[nodiscard]] std::string_view word_for(Answer answer);

}  // namespace enfilade
