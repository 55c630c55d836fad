#pragma once

#include "enfilade/rules/trials/design.hpp"

/// What the files of this module share.
namespace enfilade {

/// One kind of trial.
struct TrialCondition {
    /// Of armed, and then of each factor in the order of their names.
    std::vector<int> levels;
    /// They sum to 1 over all conditions.
    double share = 1;
};

/// Every combination, with the armed one straight after its unarmed twin.
[[nodiscard]] std::vector<TrialCondition> conditions_of(const TrialDesign& design);

/// The condition of each trial, in no order.
[[nodiscard]] std::vector<std::size_t> allot(std::span<const TrialCondition> conditions, int trials, Random& random);

/// Deals out bins, so many of each, so that every condition and every level is spread over them evenly.
[[nodiscard]] std::vector<int> spread(std::span<const TrialCondition> conditions, std::span<const std::size_t> trials,
                                      std::span<const int> bins, Random& random);

/// Shuffles. A limit is for a place in `levels`, and 0 is none. Returns false if it finds no order within them.
[[nodiscard]] bool put_in_order(std::span<const TrialCondition> conditions, std::span<const int> limits,
                                std::vector<std::size_t>& trials, Random& random);

/// Floors each share of `total`, and gives what is left to the largest remainders.
[[nodiscard]] std::vector<int> by_largest_remainder(std::span<const std::int64_t> weights, int total, Random ties);

void check_grid(const TrialGrid& grid, Faults& faults);

template <class T>
void shuffle_all(std::vector<T>& items, Random& random) {
    for (std::size_t i = items.size(); i > 1; --i) {
        std::swap(items[i - 1], items[random.below(i)]);
    }
}

}  // namespace enfilade
