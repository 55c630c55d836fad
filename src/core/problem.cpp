#include "enfilade/core/problem.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

#include "core/text.hpp"

namespace enfilade {
namespace {

constexpr std::size_t longest_compared = 64;

/// Insertions, removals, changes and swaps of neighbours that turn one word into the other, or `enough` if they are no
/// fewer. Neither is longer than `longest_compared`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= enough) {
        return enough;
    }
    std::array<std::array<std::uint8_t, longest_compared + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), std::uint8_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& last = rows[(i + 2) % 3];
        const auto& before = rows[(i + 1) % 3];
        row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            int least = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                least = std::min(least, before[j - 2] + 1);
            }
            row[j] = static_cast<std::uint8_t>(least);
        }
        if (std::ranges::min(std::span(row).first(b.size() + 1)) >= enough) {
            return enough;
        }
    }
    return rows[a.size() % 3][b.size()];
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
    constexpr std::size_t most_listed = 30;
    const std::string typed = lower_case(unknown.substr(0, longest_compared));
    std::string_view nearest;
    std::size_t least = std::max<std::size_t>(1, typed.size() / 3) + 1;
    for (const std::string_view name : known) {
        const std::size_t distance = edit_distance(typed, lower_case(name.substr(0, longest_compared)), least);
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
