#include <algorithm>
#include <charconv>
#include <numeric>

#include "rules/trials/parts.hpp"

namespace enfilade {
namespace {

constexpr std::size_t decimals = 12;
constexpr std::int64_t one_percent = 1'000'000'000'000;

/// The decimal that was written, which is the shortest that reads back as this double. Nothing if it is too fine.
std::optional<std::int64_t> as_decimal(double percent) {
    std::array<char, 32> text{};
    const auto [end, error] =
        std::to_chars(text.data(), text.data() + text.size(), std::abs(percent), std::chars_format::fixed);
    std::string digits(text.data(), error == std::errc() ? end : text.data());
    const std::size_t point = digits.find('.');
    const std::size_t given = point == std::string::npos ? 0 : digits.size() - point - 1;
    if (digits.empty() || given > decimals) {
        return std::nullopt;
    }
    std::erase(digits, '.');
    return std::stoll(digits + std::string(decimals - given, '0'));
}

std::string decimal_text(std::int64_t scaled) {
    std::string fraction = std::to_string(one_percent + (scaled % one_percent)).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(scaled / one_percent) + (fraction.empty() ? "" : "." + fraction);
}

}  // namespace

std::vector<int> by_largest_remainder(std::span<const std::int64_t> weights, int total, Random ties) {
    const std::int64_t whole = std::reduce(weights.begin(), weights.end());
    std::vector<int> counts;
    for (const std::int64_t weight : weights) {
        counts.push_back(static_cast<int>(weight * total / whole));
    }
    std::vector<std::size_t> order(weights.size());
    std::iota(order.begin(), order.end(), 0);
    shuffle_all(order, ties);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return weights[i] * total % whole; });
    for (const std::size_t i : std::span(order).first(total - std::reduce(counts.begin(), counts.end()))) {
        ++counts[i];
    }
    return counts;
}

CellCounts apportion(const TrialGrid& grid, int trials, Random ties) {
    std::array<std::int64_t, grid_cells> weights{};
    for (std::size_t cell = 0; cell < weights.size(); ++cell) {
        weights.at(cell) = !grid.percent.empty() ? as_decimal(grid.percent[cell]).value_or(0)
                           : !grid.count.empty() ? grid.count[cell]
                                                 : 1;
    }
    CellCounts counts{};
    std::ranges::copy(by_largest_remainder(weights, trials, ties), counts.begin());
    return counts;
}

void check_grid(const TrialGrid& grid, Faults& faults) {
    if (!grid.percent.empty() && !grid.count.empty()) {
        faults.push_back({"count", "give either percent or count, and not both"});
        return;
    }
    if (const std::size_t given = grid.percent.size() + grid.count.size(); given != 0 && given != grid_cells) {
        faults.push_back({grid.count.empty() ? "percent" : "count",
                          "must list nine numbers, the near row first, not " + std::to_string(given)});
        return;
    }
    std::int64_t sum = 0;
    for (const double percent : grid.percent) {
        const std::optional<std::int64_t> exact = as_decimal(percent);
        if (!exact) {
            faults.push_back({"percent", "must have at most 12 decimals in each number"});
            return;
        }
        sum += *exact;
    }
    if (!grid.percent.empty() && sum != 100 * one_percent) {
        faults.push_back({"percent", "must sum to exactly 100, but the sum is " + decimal_text(sum)});
    }
}

}  // namespace enfilade
