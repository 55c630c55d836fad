#include <cmath>

#include "cli/range_card.hpp"
#include "fuzz/fuzzer.hpp"
#include "study/report/report.hpp"

namespace enfilade::fuzz {
namespace {

Seeds csv_seeds() {
    using namespace std::string_literals;
    return {"a,é\n1,2.5e3\n", "# note\r\na;\"b;\"\"c\r\nd\"\r\n1,5;\u22122\r\n", "sep=|\na|\xE9\n1|2", "a  b\n 1 +2\r",
            "\xFF\xFE\x61\0\t\0\x3C\xD8\xAF\xDF\n\0\x31\0\t\0\x32\0"s};
}

/// The rows, written out again with every cell in quotes, must read as the same cells.
bool run_csv(std::string_view text) {
    const Result<Csv> csv = parse_csv(text, "t.csv");
    if (!is_read(csv, "t.csv")) {
        return false;
    }
    std::string quoted = "sep=,\n";
    for (const CsvRow& row : csv->rows) {
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const Result<double> number = csv->number(row, i, "it");
            ensure(!is_read(number, "t.csv") || std::isfinite(*number), "a number is not finite");
            quoted += '"';
            for (const char letter : row.cells[i]) {
                quoted.append(letter == '"' ? 2 : 1, letter);
            }
            quoted += i + 1 < row.cells.size() ? "\"," : "\"\n";
        }
    }
    ensure(std::ranges::equal(parse_csv(quoted, "t.csv")->rows, csv->rows, {}, &CsvRow::cells, &CsvRow::cells),
           "cells change as they are written and read again");
    return true;
}

Seeds trials_seeds() {
    std::string table = "participant,trial,practice,coat,armed,response,rt_ms,focus_lost\n";
    for (int row = 0; row < 16; ++row) {
        table += std::to_string(row / 8) + "," + std::to_string(row) + (row % 4 < 2 ? ",0,red," : ",0,blue,") +
                 (row % 2 == 0 ? "1,shoot," : "0,hold,") + std::to_string(400 + (row * row)) + ",0\n";
    }
    return {table,
            "Pilot\r\nParticipant;Trial;Armed;Response;RT (ms)\r\n\"'=a\";1;yes;none;\r\nb;2;no;shoot;512,5\r\nb;3"};
}

bool run_trials(std::string_view text) {
    const std::string file = scratch().write("trials.csv", text);
    const Result<TrialData> data = read_trials({&file, 1}, true);
    const Result<Analysis> analysis = is_read(data, file) ? analyse(*data, {}) : data.error();
    if (!analysis) {
        return false;
    }
    for (const Json& value : report_json(*data, *analysis).flatten()) {
        ensure(!value.is_number_float() || std::isfinite(value.get<double>()), "a statistic is not finite");
    }
    ensure(!report_text(*data, *analysis).empty() && !participants_csv(*analysis).empty(), "a report is empty");
    ensure(report_html(*data, *analysis).find("<script") == std::string::npos, "a cell became markup");
    const std::string merged = scratch().write("merged.csv", merged_trials_csv(*data, *analysis));
    ensure(read_trials({&merged, 1}, true)->rows.size() == data->rows.size(), "a merged file has other trials");
    return true;
}

Seeds drag_seeds() {
    return {"Mach,Cd\n0,0.12\n0.9,0.15\n1.2,0.39\n", "title\nCD;Mach No\n-;-\n0,25;0,5\n0,4;2\n", "0 0.2\n3 0.3\n"};
}

bool run_drag(std::string_view text) {
    const std::filesystem::path file = scratch().write("drag.csv", text);
    const Result<std::vector<Vec2>> table = read_drag_file(file);
    if (!is_read(table, file)) {
        return false;
    }
    float last = -1;
    for (const Vec2 point : *table) {
        ensure(point.x > last && point.x <= highest_mach && point.y >= 0 && point.y <= highest_drag_coefficient,
               "a drag table is out of order or range");
        last = point.x;
    }
    return true;
}

}  // namespace

std::vector<Fuzzer> table_fuzzers() {
    return {{"csv", csv_seeds, run_csv}, {"trials", trials_seeds, run_trials}, {"drag", drag_seeds, run_drag}};
}

}  // namespace enfilade::fuzz
