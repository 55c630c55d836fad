#pragma once

#include <span>

#include "enfilade/core/random.hpp"
#include "enfilade/core/result.hpp"

/// Which trials a participant in a shoot/don't-shoot study gets, and in what order.
namespace enfilade {

/// Three rows of three.
inline constexpr int grid_cells = 9;
using CellCounts = std::array<int, grid_cells>;

/// Where targets stand: the near row first, from left to right. With neither list it is even.
struct TrialGrid {
    std::vector<double> percent;
    std::vector<int> count;

    static void describe(Fields<TrialGrid>& fields);
};

/// A level of each factor, by the factor's name.
using FactorLevels = std::map<std::string, std::string>;

/// All that is the same for every participant's plan.
struct TrialDesign {
    int trials = 80;
    int practice_trials = 20;
    int blocks = 2;
    TrialGrid grid;
    /// The proportion of each level of each.
    std::map<std::string, std::map<std::string, double>> factors;
    /// By "armed" or a factor: how many trials running may have the same level of it.
    std::map<std::string, int> longest_runs;
    /// The shortest and the longest.
    Vec2 delay{1};
    std::uint64_t seed = 1;

    static void describe(Fields<TrialDesign>& fields);
};

/// Someone who can be shown, armed or not.
struct CastMember {
    std::string id;
    FactorLevels factors;
    /// How many ways there are to show them: unarmed, and armed.
    std::array<int, 2> looks{1, 1};
};

/// What one trial shows, where and when.
struct PlannedTrial {
    /// From 1. Practice counts up to -1.
    int trial = 0;
    /// From 1, or 0 for practice.
    int block = 0;
    int cell = 0;
    bool armed = false;
    std::string stimulus;
    /// Which of its looks, from 0.
    int look = 0;
    FactorLevels factors;
    float hall_width = 0;
    float delay = 0;

    [[nodiscard]] bool is_practice() const { return block == 0; }

    static void describe(Fields<PlannedTrial>& fields);
};

/// Floors each quota, and gives what is left to the largest remainders. The grid must be free of faults; its counts are
/// taken as proportions if they do not sum to `trials`.
[[nodiscard]] CellCounts apportion(const TrialGrid& grid, int trials, Random ties);

/// Practice, then the real trials. They depend on nothing but the arguments. `widths` must not be empty.
///
/// Each combination of levels, armed and unarmed, comes within one trial of its share, and is spread over cells and
/// widths as evenly as it divides. Each member of the cast is armed and unarmed equally often, to within one.
Result<std::vector<PlannedTrial>> plan_trials(const TrialDesign& design, std::span<const CastMember> cast,
                                              std::span<const float> widths, std::string_view participant);

}  // namespace enfilade
