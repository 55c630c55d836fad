#include "study/columns.hpp"

#include "core/encoding.hpp"

namespace enfilade {
namespace {

bool needs_a_guard(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

}  // namespace

bool is_fixed_column(std::string_view name) {
    const CsvRow row{.cells = {std::string(name)}};
    return row.column(planned_columns) || row.column(measured_columns) || row.column(merged_columns);
}

std::string csv_text(std::string_view text) {
    std::string cell = needs_a_guard(text) ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

std::string_view text_in_cell(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') && needs_a_guard(cell) ? 1 : 0);
}

Result<Csv> parse_table(std::string_view bytes, std::string_view file) {
    std::string text;
    bool quoted = false;
    const std::string given = as_utf8(bytes);
    for (std::size_t i = 0; i < given.size(); ++i) {
        const bool begins_a_row = !quoted && i > 0 && (given[i - 1] == '\n' || given[i - 1] == '\r');
        // A cell may begin with empty quotes.
        text += begins_a_row && given[i] == '#' && given[i + 1] != ' ' ? "\"\"" : "";
        text += given[i];
        quoted = quoted != (given[i] == '"');
    }
    return parse_csv(text, file);
}

Result<> check_width(const Csv& csv, const CsvRow& header, const CsvRow& row) {
    for (std::size_t i = header.cells.size(); i < row.cells.size(); ++i) {
        if (!row.cells[i].empty()) {
            return csv.error(row, "the row has more cells than the header; a comma in a number or a name needs quotes");
        }
    }
    return {};
}

std::string_view word_for(Answer answer) {
    return answer == Answer::shoot ? "shoot" : answer == Answer::hold ? "hold" : "none";
}

}  // namespace enfilade
