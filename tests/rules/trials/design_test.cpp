#include "enfilade/rules/trials/design.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <gmock/gmock.h>

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array three_widths{3.0F, 4.5F, 9.0F};

TrialDesign two_by_two(int trials) {
    return {.trials = trials,
            .practice_trials = 0,
            .factors = {{"gender", {{"female", 1}, {"male", 1}}}, {"race", {{"black", 1}, {"white", 1}}}},
            .delay = {0.5F, 1.5F}};
}

/// Three of each kind, which does not divide their trials.
std::vector<CastMember> twelve_figures() {
    std::vector<CastMember> cast;
    cast.reserve(12);
    for (int i = 0; i < 12; ++i) {
        cast.push_back({std::to_string(i),
                        {{"gender", i % 2 == 0 ? "female" : "male"}, {"race", i % 4 < 2 ? "black" : "White"}},
                        {3, 2}});
    }
    return cast;
}

Result<std::vector<PlannedTrial>> plan_of(const TrialDesign& design, std::string_view participant = "p") {
    return plan_trials(design, twelve_figures(), three_widths, participant);
}

/// A bit each for armed, female and black.
int kind_of(const PlannedTrial& trial) {
    return (trial.armed ? 1 : 0) + (trial.factors.at("gender") == "female" ? 2 : 0) +
           (trial.factors.at("race") == "black" ? 4 : 0);
}

/// How often each of the eight kinds of trial falls into each bin.
struct Crossing {
    std::map<int, std::array<int, 8>> bins;

    void add(int bin, int kind) { ++bins[bin].at(kind); }

    /// The greatest difference between two kinds in one bin.
    [[nodiscard]] int unevenness() const {
        int most = 0;
        for (const auto& [bin, kinds] : bins) {
            most = std::max(most, std::ranges::max(kinds) - std::ranges::min(kinds));
        }
        return most;
    }

    /// By how many standard deviations Pearson's chi-squared exceeds what chance gives, if kinds are equally likely.
    [[nodiscard]] double dependence() const {
        double sum = 0;
        for (const auto& [bin, kinds] : bins) {
            double expected = 0;
            for (const int count : kinds) {
                expected += count / 8.0;
            }
            for (const int count : kinds) {
                sum += (count - expected) * (count - expected) / expected;
            }
        }
        const double freedom = 7.0 * static_cast<double>(bins.size());
        return (sum - freedom) / std::sqrt(2 * freedom);
    }
};

int longest_run(std::span<const PlannedTrial> plan, int bit) {
    int longest = 0;
    int run = 0;
    for (std::size_t i = 0; i < plan.size(); ++i) {
        run = i > 0 && (kind_of(plan[i]) & bit) == (kind_of(plan[i - 1]) & bit) ? run + 1 : 1;
        longest = std::max(longest, run);
    }
    return longest;
}

void expect_balanced(std::span<const PlannedTrial> plan) {
    Crossing whole;
    Crossing cells;
    Crossing widths;
    std::map<std::string, int> more_armed;
    for (const PlannedTrial& trial : plan) {
        const int kind = kind_of(trial);
        whole.add(0, kind);
        cells.add(trial.cell, kind);
        widths.add(static_cast<int>(trial.hall_width), kind);
        more_armed[trial.stimulus] += trial.armed ? 1 : -1;
        const int figure = std::stoi(trial.stimulus);
        EXPECT_EQ(kind / 2, 3 - (figure % 4));
        EXPECT_LT(trial.look, trial.armed ? 2 : 3);
    }
    EXPECT_LE(whole.unevenness(), 1);
    EXPECT_LE(cells.unevenness(), 1);
    EXPECT_LE(widths.unevenness(), 1);
    EXPECT_THAT(more_armed, testing::Each(testing::Pair(testing::_, testing::AnyOf(-1, 0, 1))));
    for (const int bit : {1, 2, 4}) {
        const auto has_it = [&](const PlannedTrial& trial) { return (kind_of(trial) & bit) != 0; };
        EXPECT_LE(std::abs((2 * std::ranges::count_if(plan, has_it)) - std::ssize(plan)), 1);
    }
}

TEST(TrialPlan, OverAThousandSeedsKindsAreBalancedAndIndependentOfCellWidthDelayAndPosition) {
    std::map<std::string, Crossing> crossings;
    for (std::uint64_t seed = 0; seed < 1000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        TrialDesign design = two_by_two(seed % 10 == 0 ? 80 : 17 + static_cast<int>(seed % 23));
        design.seed = seed;
        if (seed % 2 == 1) {
            design.longest_runs = {{"armed", 3}};
        }
        const std::vector<PlannedTrial> plan = *plan_of(design);
        ASSERT_EQ(std::ssize(plan), design.trials);
        expect_balanced(plan);
        for (const PlannedTrial& trial : plan) {
            const int kind = kind_of(trial);
            crossings["cell"].add(trial.cell, kind);
            crossings["width"].add(static_cast<int>(trial.hall_width), kind);
            crossings["delay"].add(std::min(static_cast<int>(trial.delay * 10), 14), kind);
            crossings["position"].add(trial.trial, kind);
            crossings["position from the end"].add(design.trials - trial.trial, kind);
            EXPECT_TRUE(trial.delay >= 0.5F && trial.delay <= 1.5F);
        }
    }
    for (const auto& [name, crossing] : crossings) {
        EXPECT_LT(crossing.dependence(), 3.5) << name;
    }
}

TEST(TrialPlan, FollowsProportionsGridAndBlocksAndDiffersOnlyBySeedAndParticipant) {
    TrialDesign design = two_by_two(48);
    design.practice_trials = 5;
    design.blocks = 3;
    design.factors["race"]["white"] = 3;
    design.grid.count = {16, 0, 0, 0, 24, 0, 0, 0, 8};
    const std::vector<PlannedTrial> plan = *plan_of(design);
    std::array<int, 8> kinds{};
    std::array<int, 4> blocks{};
    CellCounts cells{};
    for (const PlannedTrial& trial : plan) {
        ++blocks.at(trial.block);
        kinds.at(kind_of(trial)) += trial.is_practice() ? 0 : 1;
        cells.at(trial.cell) += trial.is_practice() ? 0 : 1;
    }
    EXPECT_THAT(kinds, ElementsAre(9, 9, 9, 9, 3, 3, 3, 3));
    EXPECT_THAT(blocks, ElementsAre(5, 16, 16, 16));
    EXPECT_THAT(cells, testing::ElementsAreArray(design.grid.count));
    EXPECT_THAT((std::array{plan[0].trial, plan[4].trial, plan[5].trial, plan[52].trial}), ElementsAre(-5, -1, 1, 48));

    const auto is_the_same = [&](std::string_view participant) {
        return std::ranges::equal(plan, *plan_of(design, participant), {}, kind_of, kind_of);
    };
    EXPECT_TRUE(is_the_same("p"));
    EXPECT_FALSE(is_the_same("q"));
    ++design.seed;
    EXPECT_FALSE(is_the_same("p"));
}

TEST(TrialPlan, UnevenSharesAreMetToWithinOneTrialInEachCellOfAnUnevenGrid) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        TrialDesign design = two_by_two(30 + static_cast<int>(seed));
        design.seed = seed;
        design.factors = {{"gender", {{"female", 0.3}, {"male", 0.7}}}, {"race", {{"black", 2}, {"white", 1}}}};
        design.grid.percent = {5, 10, 5, 10, 40, 10, 0, 15, 5};
        Crossing cells;
        std::array<int, 8> kinds{};
        CellCounts sizes{};
        for (const PlannedTrial& trial : *plan_of(design)) {
            cells.add(trial.cell, kind_of(trial));
            ++kinds.at(kind_of(trial));
            ++sizes.at(trial.cell);
        }
        for (int kind = 0; kind < 8; ++kind) {
            const double share = 0.5 * ((kind & 2) != 0 ? 0.3 : 0.7) * ((kind & 4) != 0 ? 2 : 1) / 3;
            EXPECT_NEAR(kinds.at(kind), share * design.trials, 1) << seed;
            for (const auto& [cell, counts] : cells.bins) {
                EXPECT_NEAR(counts.at(kind), 1.0 * kinds.at(kind) * sizes.at(cell) / design.trials, 1) << seed;
            }
        }
    }
}

TEST(TrialPlan, KeepsLimitsOnRunsAndRefusesWhatCannotBeDone) {
    TrialDesign design = two_by_two(40);
    for (design.seed = 0; design.seed < 60; ++design.seed) {
        const int armed = 1 + static_cast<int>(design.seed % 3);
        design.longest_runs = {{"armed", armed}, {"gender", 3}, {"race", 2}};
        const std::vector<PlannedTrial> plan = *plan_of(design);
        EXPECT_LE(longest_run(plan, 1), armed);
        EXPECT_LE(longest_run(plan, 2), 3);
        EXPECT_LE(longest_run(plan, 4), 2);
        expect_balanced(plan);
    }
    // To alternate all three is to use only two of the eight kinds.
    design.longest_runs = {{"armed", 1}, {"gender", 1}, {"race", 1}};
    EXPECT_THAT(plan_of(design).error().message, HasSubstr("longest_runs"));

    // Ten trials part the other thirty into at most eleven runs.
    design.factors["race"]["white"] = 3;
    design.longest_runs = {{"race", 2}};
    EXPECT_THAT(plan_of(design).error().message, HasSubstr("longest_runs.race must be at least 3: 30 of the 40"));
    design.longest_runs = {{"race", 3}};
    EXPECT_EQ(longest_run(*plan_of(design), 4), 3);

    design.longest_runs = {{"rase", 3}};
    EXPECT_THAT(plan_of(design).error().message, HasSubstr("unknown factor"));
    design.longest_runs = {};
    design.factors["race"]["asian"] = 1;
    EXPECT_THAT(plan_of(design).error().message, testing::ContainsRegex("no stimulus has .*asian"));
}

TEST(TrialGrid, RefusesAWrongSumAndSaysWhatItIs) {
    const auto refusal_of = [](const TrialGrid& grid) {
        TrialDesign design = two_by_two(9);
        design.grid = grid;
        return plan_of(design).error().message;
    };
    // As doubles, these come to 99.99999999999999.
    EXPECT_EQ(refusal_of({{11.1, 11.1, 11.1, 11.1, 11.2, 11.1, 11.1, 11.1, 11.1}}), "");
    EXPECT_THAT(refusal_of({std::vector(9, 11.1)}), testing::EndsWith("exactly 100, but the sum is 99.9"));
    EXPECT_THAT(refusal_of({{100, 1e-9, 0, 0, 0, 0, 0, 0, 0}}), testing::EndsWith("the sum is 100.000000001"));
    EXPECT_THAT(refusal_of({.count = std::vector(9, 2)}), testing::EndsWith("trials, 9, but the sum is 18"));
    EXPECT_THAT(refusal_of({{50, 50}}), HasSubstr("nine numbers"));
    EXPECT_THAT(refusal_of({{100, 0, 0, 0, 0, 0, 0, 0, 0}, std::vector(9, 1)}), HasSubstr("not both"));
    EXPECT_THAT(refusal_of({{110, -10, 0, 0, 0, 0, 0, 0, 0}}), HasSubstr("percent"));
    EXPECT_THAT(refusal_of({{1e17, NAN, 0, 0, 0, 0, 0, 0, 0}}), HasSubstr("percent"));
}

TEST(TrialGrid, GivesWhatIsLeftToTheLargestRemaindersAndBreaksTiesByTheSeed) {
    // The quotas are 1.4, 2.1 and 3.5.
    EXPECT_THAT(apportion({{20, 0, 0, 0, 30, 0, 0, 0, 50}}, 7, {}), ElementsAre(1, 0, 0, 0, 2, 0, 0, 0, 4));
    std::set<std::ptrdiff_t> short_cells;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const CellCounts even = apportion({}, 80, {seed});
        EXPECT_THAT(even, testing::UnorderedElementsAre(8, 9, 9, 9, 9, 9, 9, 9, 9));
        short_cells.insert(std::ranges::min_element(even) - even.begin());
    }
    EXPECT_EQ(short_cells.size(), 9);
}

}  // namespace
}  // namespace enfilade::test
