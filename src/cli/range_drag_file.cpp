#include <array>
#include <map>

#include "cli/range_card.hpp"
#include "core/csv.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

constexpr auto mach_names = std::to_array<std::string_view>({"mach", "mach number", "mach no", "ma", "m"});
constexpr auto drag_names = std::to_array<std::string_view>({"cd", "drag coefficient", "drag", "coefficient", "cw"});

struct DragColumns {
    std::size_t first_row, mach, drag, width;
};

bool has_digit(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos;
}

Result<DragColumns> find_drag_columns(const Csv& csv) {
    for (std::size_t i = 0; i < csv.rows.size(); ++i) {
        const auto mach = csv.rows[i].column(mach_names);
        const auto drag = csv.rows[i].column(drag_names);
        if (mach && drag) {
            const bool has_units = i + 1 < csv.rows.size() && !has_digit(csv.rows[i + 1].cell(*mach)) &&
                                   !has_digit(csv.rows[i + 1].cell(*drag));
            return DragColumns{i + (has_units ? 2 : 1), *mach, *drag, csv.rows[i].cells.size()};
        }
    }
    for (std::size_t i = 0; i < csv.rows.size(); ++i) {
        const CsvRow& row = csv.rows[i];
        if (csv.number(row, 0, "") && csv.number(row, 1, "")) {
            // A header that is not understood may have the columns the other way round, or hold something else.
            const bool is_headed = i > 0 && !csv.rows[i - 1].cell(1).empty();
            if (is_headed || !row.cell(2).empty()) {
                return csv.error(csv.rows[is_headed ? i - 1 : i],
                                 R"(expected a header with the columns "mach" and "cd")");
            }
            return DragColumns{i, 0, 1, 2};
        }
    }
    return Error{csv.file + R"(: found no drag table; expected the columns "mach" and "cd")"};
}

Result<Csv> read_small_csv(const std::filesystem::path& file) {
    constexpr std::size_t largest = std::size_t{1} << 20U;
    const Result<Bytes> bytes = read_file(file, largest);
    return bytes ? parse_csv(as_text(*bytes), file.string()) : Error{file.string() + ": " + bytes.error().message};
}

}  // namespace

Result<std::vector<Vec2>> read_drag_file(const std::filesystem::path& file) {
    const Result<Csv> csv = read_small_csv(file);
    if (!csv) {
        return csv.error();
    }
    const Result<DragColumns> columns = find_drag_columns(*csv);
    if (!columns) {
        return columns.error();
    }
    std::map<float, float> points;
    for (const CsvRow& row : std::span(csv->rows).subspan(columns->first_row)) {
        if (row.column(mach_names) == columns->mach && row.column(drag_names) == columns->drag) {
            continue;
        }
        const Result<double> mach = csv->number(row, columns->mach, "the Mach number");
        const Result<double> drag = csv->number(row, columns->drag, "the drag coefficient");
        if (!mach || !drag) {
            return mach ? drag.error() : mach.error();
        }
        if (csv->number(row, columns->width, "")) {
            return csv->error(row, "there are more numbers than columns; write decimals with a point");
        }
        if (*mach < 0 || *mach > highest_mach) {
            return csv->error(
                row, "the Mach number must be from 0 to " + number_text(highest_mach) + ", not " + number_text(*mach));
        }
        if (*drag < 0 || *drag > highest_drag_coefficient) {
            return csv->error(row, "the drag coefficient must be from 0 to " + number_text(highest_drag_coefficient) +
                                       ", not " + number_text(*drag));
        }
        const auto coefficient = static_cast<float>(*drag);
        if (points.emplace(static_cast<float>(*mach), coefficient).first->second != coefficient) {
            return csv->error(row, "Mach " + number_text(*mach) + " already has another drag coefficient");
        }
    }
    if (points.size() < 2) {
        return Error{csv->file + ": a drag table needs at least 2 rows of numbers"};
    }
    std::vector<Vec2> table;
    table.reserve(points.size());
    for (const auto [mach, drag] : points) {
        table.emplace_back(mach, drag);
    }
    return table;
}

}  // namespace enfilade
