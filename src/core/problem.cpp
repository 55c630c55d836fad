#include "enfilade/core/problem.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/text.hpp"

namespace enfilade {
namespace {

/// Insertions, removals, changes and swaps of neighbours that turn one word into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

bool starts_code_point(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

}  // namespace

std::string to_string(const Problem& problem) {
    std::string text = problem.file;
    if (problem.line > 0) {
        text.append(":").append(std::to_string(problem.line)).append(":").append(std::to_string(problem.column));
    }
    text.append(": ").append(problem.message);
    if (problem.source_line.empty()) {
        return text;
    }
    text.append("\n    ").append(problem.source_line).append("\n    ");
    int column = 1;
    for (const char byte : problem.source_line) {
        if (starts_code_point(byte) && column++ < problem.column) {
            text += byte == '\t' ? '\t' : ' ';
        }
    }
    return text + '^';
}

std::string suggest(std::string_view unknown, std::span<const std::string_view> known) {
    constexpr std::size_t longest_compared = 64;
    constexpr std::size_t most_listed = 30;
    const std::string typed = lower_case(unknown.substr(0, longest_compared));
    std::string_view nearest;
    std::size_t least = std::max<std::size_t>(1, typed.size() / 3) + 1;
    for (const std::string_view name : known) {
        const std::size_t distance = edit_distance(typed, lower_case(name.substr(0, longest_compared)));
        if (distance < least && distance < typed.size()) {
            least = distance;
            nearest = name;
        }
    }
    if (!nearest.empty()) {
        return "; did you mean " + in_quotes(nearest) + "?";
    }
    return known.empty() || known.size() > most_listed ? "" : "; expected " + one_of(known);
}

}  // namespace enfilade
