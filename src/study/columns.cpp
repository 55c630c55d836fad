#include "study/columns.hpp"

#include "core/csv.hpp"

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

std::string_view word_for(Answer answer) {
    return answer == Answer::shoot ? "shoot" : answer == Answer::hold ? "hold" : "none";
}

}  // namespace enfilade
