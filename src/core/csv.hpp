#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "enfilade/core/result.hpp"

/// Tables as people and spreadsheets save them.
namespace enfilade {

/// In bytes, for those who read a table from a file.
inline constexpr std::size_t largest_csv = std::size_t{64} << 20U;
inline constexpr std::size_t most_csv_cells = 10'000'000;

struct CsvRow {
    /// On which it starts, from 1.
    int line = 0;
    /// In UTF-8. Spaces around a cell are dropped, unless they are within its quotes.
    std::vector<std::string> cells;

    /// Empty beyond the row's end.
    [[nodiscard]] std::string_view cell(std::size_t column) const;
    /// The first column that holds one of these names, which are in lower case. Case, spaces, punctuation and a
    /// closing note in brackets are ignored.
    [[nodiscard]] std::optional<std::size_t> column(std::span<const std::string_view> names) const;
};

struct Csv {
    std::string file;
    /// All but blank rows and comments, which start with `#`. Titles are rows too: look for the header with `column`.
    std::vector<CsvRow> rows;
    /// Whether the file shows that a comma within a number is its decimal mark.
    bool decimal_commas = false;

    /// "file:line: cause".
    [[nodiscard]] Error error(const CsvRow& row, std::string_view cause) const;
    /// A finite number. `what` names it in an error.
    Result<double> number(const CsvRow& row, std::size_t column, std::string_view what) const;
};

/// Reads UTF-8, UTF-16 or Windows-1252 with any line ends, and quotes as in RFC 4180. It works out whether cells are
/// parted by commas, semicolons, tabs, bars or spaces. `file` is for errors.
Result<Csv> parse_csv(std::string_view bytes, std::string_view file);

}  // namespace enfilade
