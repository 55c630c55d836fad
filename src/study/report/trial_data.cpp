#include "study/report/trial_data.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>
#include <set>

#include "core/csv.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

constexpr auto needed_columns = std::to_array<std::string_view>({"participant", "trial", "armed", "response", "rt_ms"});
constexpr std::size_t most_report_columns = 1000;
constexpr std::size_t longest_column_name = 200;

std::optional<std::size_t> column_in(const CsvRow& header, std::string_view name) {
    constexpr std::array<std::string_view, 1> short_for_time{"rt"};
    const std::optional<std::size_t> found = header.column({&name, 1});
    // "RT (ms)" is known by what stands before its bracket.
    const std::optional<std::size_t> noted = name == "rt_ms" ? header.column(short_for_time) : std::nullopt;
    return !found && noted && lower_case(header.cells[*noted]).find("ms") != std::string::npos ? noted : found;
}

std::ptrdiff_t needed_in(const CsvRow& row) {
    return std::ranges::count_if(needed_columns,
                                 [&](std::string_view name) { return column_in(row, name).has_value(); });
}

/// One file's rows under their header.
struct TrialTable {
    const Csv& csv;
    const CsvRow& header;
    std::map<std::string_view, std::size_t> at = [&] {
        std::map<std::string_view, std::size_t> found;
        for (const std::string_view name :
             {"participant", "trial", "armed", "response", "rt_ms", "practice", "simulated"}) {
            found[name] = column_in(header, name).value_or(std::numeric_limits<std::size_t>::max());
        }
        return found;
    }();

    Result<bool> flag(const CsvRow& row, std::string_view name, bool may_be_empty) const {
        const std::string word = lower_case(row.cell(at.at(name)));
        if (word == "true" || word == "yes" || word == "false" || word == "no" || (word.empty() && may_be_empty)) {
            return word == "true" || word == "yes";
        }
        const Result<double> number = csv.number(row, at.at(name), name);
        if (number && (*number == 0 || *number == 1)) {
            return *number == 1;
        }
        return csv.error(row, std::format("{} must be 0 or 1, not {}", name, in_quotes(row.cell(at.at(name)))));
    }

    Result<> read_answer(const CsvRow& row, TrialRow& trial) const {
        const std::string word = lower_case(row.cell(at.at("response")));
        if (word != "shoot" && word != "hold" && word != "none") {
            return csv.error(row, "response must be shoot, hold or none, not " + in_quotes(word));
        }
        if (word == "none") {
            return {};
        }
        trial.answer = word == "shoot" ? Answer::shoot : Answer::hold;
        const Result<double> time = csv.number(row, at.at("rt_ms"), "rt_ms");
        if (!time || *time < 0 || *time > 1e9) {
            return time ? csv.error(row, "rt_ms must be from 0 to 1,000,000,000") : time.error();
        }
        trial.rt_ms = *time;
        return {};
    }

    Result<TrialRow> read(const CsvRow& row) const {
        if (const Result<> fits = check_width(csv, header, row); !fits) {
            return fits.error();
        }
        TrialRow trial{.participant = std::string(text_in_cell(row.cell(at.at("participant")))), .line = row.line};
        const Result<double> number = trial.participant.empty() ? csv.error(row, "the participant is missing")
                                                                : csv.number(row, at.at("trial"), "the trial");
        const Result<bool> armed = number ? flag(row, "armed", false) : number.error();
        if (const Result<> answered = armed ? read_answer(row, trial) : armed.error(); !answered) {
            return answered.error();
        }
        if (*number != std::floor(*number) || std::abs(*number) > 1e15) {
            return csv.error(row, "the trial must be a whole number");
        }
        trial.trial = static_cast<std::int64_t>(*number);
        trial.armed = *armed;
        for (std::size_t i = 0; i < header.cells.size(); ++i) {
            const auto is_this = [&](std::string_view name) { return at.at(name) == i; };
            if (!header.cells[i].empty() && std::ranges::none_of(needed_columns, is_this)) {
                trial.cells[lower_case(text_in_cell(header.cells[i]))] = text_in_cell(row.cell(i));
            }
        }
        return trial;
    }
};

struct TrialReader {
    bool with_simulated;
    TrialData data;
    std::set<std::filesystem::path> seen;
    std::size_t cells = 0;

    /// Each trial gets a named cell for every column, however short its row is.
    Result<> make_room(const TrialTable& table, std::size_t rows) {
        std::set<std::string> names(data.columns.begin(), data.columns.end());
        for (const std::string& cell : table.header.cells) {
            if (cell.size() > longest_column_name) {
                return table.csv.error(table.header, "a column's name is longer than the limit of 200 bytes");
            }
            names.insert(lower_case(text_in_cell(cell)));
        }
        if (names.size() > most_report_columns) {
            return table.csv.error(table.header, "the report has more columns than the limit of 1,000");
        }
        cells += rows * table.header.cells.size();
        if (cells > most_csv_cells) {
            return Error{table.csv.file + ": with it, the report has more cells than the limit of 10,000,000"};
        }
        return {};
    }

    Result<> add_row(const TrialTable& table, const CsvRow& row, int& simulated) {
        const Result<bool> is_practice = table.flag(row, "practice", true);
        const Result<bool> is_simulated = is_practice ? table.flag(row, "simulated", true) : is_practice.error();
        Result<TrialRow> trial = is_simulated ? table.read(row) : is_simulated.error();
        if (!trial) {
            return trial.error();
        }
        if (*is_simulated && !with_simulated) {
            ++simulated;
        } else if (*is_practice) {
            ++data.practice_rows;
        } else {
            data.simulated_rows += *is_simulated ? 1 : 0;
            trial->file = data.used.size();
            data.rows.push_back(std::move(*trial));
        }
        return {};
    }

    Result<> add_table(const TrialTable& table, std::span<const CsvRow> rows, bool ends_in_a_line) {
        if (Result<> room = make_room(table, rows.size()); !room) {
            return room;
        }
        const std::string& file = table.csv.file;
        const std::size_t before = data.rows.size();
        int simulated = 0;
        for (const CsvRow& row : rows) {
            if (&row == &rows.back() && !ends_in_a_line && row.cells.size() < table.header.cells.size()) {
                data.warnings.push_back(table.csv.error(row, "the last row is torn, and is left out").message);
            } else if (const Result<> added =
                           row.cells == table.header.cells ? Result<>() : add_row(table, row, simulated);
                       !added) {
                return added;
            }
        }
        if (data.rows.size() == before) {
            data.skipped.push_back({file, simulated > 0 ? "it is simulated" : "it has no real trial yet"});
            return {};
        }
        if (simulated > 0) {
            data.warnings.push_back(std::format("{}: {} simulated rows are left out", file, simulated));
        }
        data.used.push_back({file, static_cast<int>(data.rows.size() - before)});
        for (const std::string& cell : table.header.cells) {
            const std::string name = lower_case(text_in_cell(cell));
            if (data.rows.back().cells.contains(name) && std::ranges::find(data.columns, name) == data.columns.end()) {
                data.columns.push_back(name);
            }
        }
        return {};
    }

    Result<> add_file(const std::filesystem::path& path, bool was_named) {
        const auto pass_over = [&](const std::string& reason) {
            data.skipped.push_back({path, reason});
            return was_named ? Result<>(Error{path.string() + ": " + reason}) : Result<>();
        };
        if (std::error_code ignored; !seen.insert(weakly_canonical(path, ignored)).second) {
            data.skipped.push_back({path, "it has been read already"});
            return {};
        }
        const Result<Bytes> bytes = read_file(path, largest_csv);
        if (!bytes) {
            return Error{path.string() + ": " + bytes.error().message};
        }
        std::string text = as_utf8(as_text(*bytes));
        const bool ends_in_a_line = text.ends_with('\n') || text.ends_with('\r');
        Result<Csv> csv = parse_table(text, path.string());
        // A torn row may end within quotes.
        if (Result<Csv> whole =
                csv || ends_in_a_line ? Error{} : parse_table(text.substr(0, text.rfind('\n') + 1), path.string());
            whole && !whole->rows.empty()) {
            csv = std::move(whole);
            csv->rows.push_back({csv->rows.back().line + 1});
        }
        if (!csv) {
            return csv.error();
        }
        const auto header = std::ranges::max_element(csv->rows | std::views::take(50), {}, needed_in);
        if (csv->rows.empty() || needed_in(*header) < 3) {
            return pass_over(
                "it is no trial file: no row names the columns participant, trial, armed, response and rt_ms");
        }
        for (const std::string_view name : needed_columns) {
            if (!column_in(*header, name)) {
                return csv->error(*header, "there is no column " + in_quotes(name));
            }
        }
        if (!was_named && column_in(*header, merged_columns.back())) {
            return pass_over("it is a merged file");
        }
        return add_table({*csv, *header}, std::span(csv->rows).subspan(&*header - csv->rows.data() + 1),
                         ends_in_a_line);
    }

    Result<> add_folder(const std::filesystem::path& folder) {
        std::set<std::filesystem::path> files;
        std::error_code error;
        for (std::filesystem::recursive_directory_iterator at(folder, error), end; !error && at != end;
             at.increment(error)) {
            if (std::error_code ignored; !at->is_directory(ignored)) {
                files.insert(at->path());
            }
        }
        Result<> result = error ? Error{folder.string() + ": " + error.message()} : Result<>();
        for (auto file = files.begin(); result && file != files.end(); ++file) {
            const std::string ending = lower_case(file->extension().string());
            if ((ending == ".csv" || ending == ".tsv") && !file->filename().string().starts_with('.')) {
                result = add_file(*file, false);
            } else if (ending != ".json") {
                data.skipped.push_back({*file, "it is not a CSV file, or is hidden"});
            }
        }
        return result;
    }
};

Result<> refuse_duplicates(const TrialData& data) {
    std::map<std::pair<std::string_view, std::int64_t>, const TrialRow*> known;
    for (const TrialRow& row : data.rows) {
        if (const auto [first, is_new] = known.try_emplace({row.participant, row.trial}, &row); !is_new) {
            return Error{std::format("{}:{}: trial {} of participant {} is a duplicate of {}:{}",
                                     data.used[row.file].file, row.line, row.trial, in_quotes(row.participant),
                                     data.used[first->second->file].file, first->second->line)};
        }
    }
    return {};
}

}  // namespace

Result<TrialData> read_trials(std::span<const std::string> paths, bool with_simulated) {
    TrialReader reader{with_simulated};
    for (const std::string& path : paths) {
        std::error_code ignored;
        if (const Result<> added =
                std::filesystem::is_directory(path, ignored) ? reader.add_folder(path) : reader.add_file(path, true);
            !added) {
            return added.error();
        }
    }
    if (const Result<> unique = refuse_duplicates(reader.data); !unique) {
        return unique.error();
    }
    review_runs(reader.data);
    return std::move(reader.data);
}

}  // namespace enfilade
