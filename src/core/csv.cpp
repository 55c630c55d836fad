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
// As in a spreadsheet.
constexpr std::size_t most_rows = 1'048'576;
constexpr std::size_t most_columns = 16'384;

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
    /// With nowhere to put rows it only measures them, which takes no memory.
    CsvSplitter(std::string_view text, char parted_by, std::vector<CsvRow>* rows = nullptr)
        : separator(parted_by), rest_(text), rows_(rows) {
        while (!rest_.empty() && row_count_ <= most_rows && cell_count_ <= most_csv_cells) {
            read_row();
        }
    }

    char separator;
    /// How many rows have the commonest number of cells, not counting those with only one.
    std::size_t regularity = 0;
    /// The first, if there is any.
    int fault_line = 0;
    std::string_view fault;

private:
    void require(bool holds, int line, std::string_view otherwise) {
        if (!holds && fault.empty()) {
            fault_line = line;
            fault = otherwise;
        }
    }

    void read_row() {
        CsvRow row{line_, {}};
        std::size_t width = 0;
        bool is_blank = true;
        skip_spaces();
        if (rest_.starts_with('#') && rest_[1] != separator) {
            rest_.remove_prefix(rest_.find('\n') + 1);
        } else {
            for (char end = 0; end != '\n' && !rest_.empty(); rest_.remove_prefix(1)) {
                skip_spaces();
                const std::string_view quoted = rest_.starts_with('"') ? read_quoted() : "";
                const std::string_view plain = read_plain();
                is_blank = is_blank && quoted.empty() && plain.empty();
                if (rows_ != nullptr) {
                    row.cells.push_back(replaced(quoted, "\"\"", "\"").append(plain));
                }
                ++width;
                end = rest_.front();
            }
        }
        ++line_;
        require(width <= most_columns, row.line, "the row has more cells than the limit of 16,384");
        if (is_blank) {
            return;
        }
        regularity = width > 1 ? std::max(regularity, ++rows_by_width_[width]) : regularity;
        cell_count_ += width;
        require(++row_count_ <= most_rows, row.line, "the table has more rows than the limit of 1,048,576");
        require(cell_count_ <= most_csv_cells, row.line, "the table has more cells than the limit of 10,000,000");
        if (rows_ != nullptr) {
            rows_->push_back(std::move(row));
        }
    }

    /// Leaves the separator or line end that follows.
    std::string_view read_plain() {
        const char* first = rest_.data();
        const char* last = first;
        while (*last != separator && *last != '\n') {
            ++last;
        }
        rest_.remove_prefix(last - first);
        return first == last ? "" : trimmed({first, last});
    }

    /// With its inner quotes still doubled.
    std::string_view read_quoted() {
        std::size_t close = rest_.find('"', 1);
        while (close != std::string_view::npos && rest_[close + 1] == '"') {
            close = rest_.find('"', close + 2);
        }
        if (close == std::string_view::npos) {
            require(false, line_, "a quote opens here and is never closed");
            return "";
        }
        const std::string_view inside = rest_.substr(1, close - 1);
        line_ += static_cast<int>(std::ranges::count(inside, '\n'));
        rest_.remove_prefix(close + 1);
        return inside;
    }

    void skip_spaces() { rest_.remove_prefix(rest_.find_first_not_of(' ')); }

    std::string_view rest_;
    std::vector<CsvRow>* rows_;
    int line_ = 1;
    std::size_t row_count_ = 0;
    std::size_t cell_count_ = 0;
    std::map<std::size_t, std::size_t> rows_by_width_;
};

CsvSplitter measure_best(std::string& text) {
    // Excel's way of stating the separator.
    if (lower_case(text.substr(0, 4)) == "sep=" && text.find('\n') == 5) {
        const char stated = text[4];
        text.erase(0, 5);
        return {text, stated};
    }
    // Commas come last, since they may be decimal marks.
    CsvSplitter best(text, '\t');
    for (const char separator : {';', '|', ','}) {
        if (CsvSplitter other(text, separator); other.regularity > best.regularity) {
            best = std::move(other);
        }
    }
    if (CsvSplitter spaced(text, ' '); spaced.regularity > 2 * best.regularity) {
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
    const CsvSplitter measured = measure_best(text);
    if (!measured.fault.empty()) {
        return csv.error({measured.fault_line, {}}, measured.fault);
    }
    const CsvSplitter split(text, measured.separator, &csv.rows);
    csv.decimal_commas = std::ranges::any_of(
        csv.rows, [](const CsvRow& row) { return std::ranges::any_of(row.cells, shows_decimal_comma); });
    return csv;
}

}  // namespace enfilade
