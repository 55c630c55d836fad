#include "core/csv.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "core/encoding.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
    std::string result;
    for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
        result.append(text.substr(0, at)).append(fresh);
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

/// Splits text whose lines end in '\n', the last included.
class CsvSplitter {
public:
    CsvSplitter(std::string_view text, char separator) : rest_(text), separator_(separator) {
        while (!rest_.empty()) {
            read_row();
        }
    }

    /// How many rows have the commonest number of cells, not counting those with only one.
    [[nodiscard]] std::size_t regularity() const {
        std::map<std::size_t, std::size_t> rows_by_width;
        std::size_t most = 0;
        for (const CsvRow& row : rows) {
            most = row.cells.size() > 1 ? std::max(most, ++rows_by_width[row.cells.size()]) : most;
        }
        return most;
    }

    std::vector<CsvRow> rows;
    /// The line of a quote that is never closed.
    int unclosed = 0;

private:
    void read_row() {
        CsvRow row{line_, {}};
        skip_spaces();
        if (rest_.starts_with('#') && rest_[1] != separator_) {
            rest_.remove_prefix(rest_.find('\n') + 1);
        } else {
            for (char end = 0; end != '\n' && !rest_.empty(); rest_.remove_prefix(1)) {
                row.cells.push_back(read_cell());
                end = rest_.front();
            }
        }
        ++line_;
        if (!std::ranges::all_of(row.cells, &std::string::empty)) {
            rows.push_back(std::move(row));
        }
    }

    /// Leaves the separator or line end that follows.
    std::string read_cell() {
        skip_spaces();
        std::string cell = rest_.starts_with('"') ? read_quoted() : "";
        const std::size_t end = rest_.find_first_of(std::string{separator_, '\n'});
        cell += trimmed(rest_.substr(0, end));
        rest_.remove_prefix(end);
        return cell;
    }

    std::string read_quoted() {
        std::size_t close = rest_.find('"', 1);
        while (close != std::string_view::npos && rest_[close + 1] == '"') {
            close = rest_.find('"', close + 2);
        }
        if (close == std::string_view::npos) {
            unclosed = unclosed == 0 ? line_ : unclosed;
            return "";
        }
        const std::string_view inside = rest_.substr(1, close - 1);
        line_ += static_cast<int>(std::ranges::count(inside, '\n'));
        rest_.remove_prefix(close + 1);
        return replaced(inside, "\"\"", "\"");
    }

    void skip_spaces() { rest_.remove_prefix(rest_.find_first_not_of(' ')); }

    std::string_view rest_;
    char separator_;
    int line_ = 1;
};

CsvSplitter split_best(std::string& text) {
    // Excel's way of stating the separator.
    if (lower_case(text.substr(0, 4)) == "sep=" && text.find('\n') == 5) {
        const char stated = text[4];
        text.erase(0, 5);
        return {text, stated};
    }
    // Commas come last, since they may be decimal marks.
    CsvSplitter best(text, '\t');
    for (const char separator : {';', '|', ','}) {
        if (CsvSplitter other(text, separator); other.regularity() > best.regularity()) {
            best = std::move(other);
        }
    }
    if (CsvSplitter spaced(text, ' '); spaced.regularity() > 2 * best.regularity()) {
        return spaced;
    }
    return best;
}

/// "0,250" and "1,25" have a decimal comma; "1,250" might not.
bool shows_decimal_comma(std::string_view cell) {
    cell.remove_prefix(cell.starts_with('-') ? 1 : 0);
    const std::size_t comma = cell.find_first_not_of(decimal_digits);
    if (comma == std::string_view::npos || cell[comma] != ',') {
        return false;
    }
    const std::string_view after = cell.substr(comma + 1);
    return !after.empty() && after.find_first_not_of(decimal_digits) == std::string_view::npos &&
           (after.size() != 3 || comma > 3 || cell.starts_with('0'));
}

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name.substr(0, name.find_first_of("([", 1)));
    std::erase_if(plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return plain;
}

}  // namespace

std::string_view CsvRow::cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
}

std::optional<std::size_t> CsvRow::column(std::span<const std::string_view> names) const {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (std::ranges::find(names, plain_name(cells[i]), plain_name) != names.end()) {
            return i;
        }
    }
    return std::nullopt;
}

Error Csv::error(const CsvRow& row, std::string_view cause) const {
    return {file + ":" + std::to_string(row.line) + ": " + std::string(cause)};
}

Result<double> Csv::number(const CsvRow& row, std::size_t column, std::string_view what) const {
    std::string spaced = replaced(replaced(row.cell(column), "\u00A0", " "), "\u2212", "-");
    std::string text(trimmed(spaced));
    if (text.empty()) {
        return error(row, std::string(what) + " is missing");
    }
    const std::string subject = std::string(what) + " " + in_quotes(row.cell(column));
    if (std::ranges::count(text, ',') == 1 && text.find('.') == std::string::npos) {
        if (!decimal_commas) {
            return error(row, subject + " is unclear; write decimals with a point, and thousands with no separator");
        }
        std::ranges::replace(text, ',', '.');
    }
    double value = 0;
    const char* last = text.data() + text.size();
    const auto [end, failure] = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), last, value);
    if (failure != std::errc() || end != last || !std::isfinite(value)) {
        return error(row, subject + " is not a number");
    }
    return value;
}

Result<Csv> parse_csv(std::string_view bytes, std::string_view file) {
    Csv csv{std::string(file), {}};
    std::string text = replaced(replaced(as_utf8(bytes), "\r\n", "\n"), "\r", "\n") + '\n';
    if (bytes.starts_with("PK\x03\x04") || text.find('\0') != std::string::npos) {
        return Error{csv.file + ": this is not a text file; save the table as CSV"};
    }
    CsvSplitter split = split_best(text);
    if (split.unclosed != 0) {
        return csv.error({split.unclosed, {}}, "a quote opens here and is never closed");
    }
    csv.rows = std::move(split.rows);
    csv.decimal_commas = std::ranges::any_of(
        csv.rows, [](const CsvRow& row) { return std::ranges::any_of(row.cells, shows_decimal_comma); });
    return csv;
}

}  // namespace enfilade
