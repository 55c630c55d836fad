#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "rules/trials/parts.hpp"

namespace enfilade {
namespace {

constexpr int most_trials = 2000;

void check_factors(const TrialDesign& design, Faults& faults) {
    constexpr double most_combinations = 256;
    double combinations = 1;
    for (const auto& [name, levels] : design.factors) {
        combinations *= static_cast<double>(levels.size());
        std::vector<std::string> seen;
        for (const auto& [level, proportion] : levels) {
            if (trimmed(level).empty() || std::ranges::find(seen, lower_case(level)) != seen.end()) {
                faults.push_back(
                    {"factors." + name, "must give each level a name of its own, whatever the letter case"});
            }
            seen.push_back(lower_case(level));
        }
        if (levels.empty()) {
            faults.push_back({"factors." + name, "must have at least one level"});
        }
    }
    if (combinations > most_combinations || design.factors.size() > 8) {
        faults.push_back({"factors", "must be at most 8, with at most 256 combinations of levels"});
    }
}

void check_runs(const TrialDesign& design, Faults& faults) {
    std::vector<std::string_view> known{"armed"};
    for (const auto& [name, levels] : design.factors) {
        known.emplace_back(name);
    }
    for (const auto& [name, limit] : design.longest_runs) {
        if (std::ranges::find(known, name) == known.end()) {
            faults.push_back({"longest_runs." + name, "unknown factor " + in_quotes(name) + suggest(name, known)});
            continue;
        }
        double most = 1;
        double whole = 2;
        if (const auto factor = design.factors.find(name); factor != design.factors.end()) {
            most = whole = 0;
            for (const auto& [level, proportion] : factor->second) {
                most = std::max(most, proportion);
                whole += proportion;
            }
        }
        const auto commonest = static_cast<int>(std::ceil((design.trials * most / whole) - 1e-9));
        const int gaps = design.trials - commonest + 1;
        if (commonest > limit * gaps) {
            faults.push_back(
                {"longest_runs." + name, "must be at least " + std::to_string((commonest + gaps - 1) / gaps) + ": " +
                                             std::to_string(commonest) + " of the " + std::to_string(design.trials) +
                                             " trials have the same level, so a shorter limit is impossible"});
        }
    }
}

void check_design(const TrialDesign& design, Faults& faults) {
    const int counted = std::reduce(design.grid.count.begin(), design.grid.count.end());
    if (!design.grid.count.empty() && counted != design.trials) {
        faults.push_back({"grid.count", "must sum to the number of trials, " + std::to_string(design.trials) +
                                            ", but the sum is " + std::to_string(counted)});
    }
    if (design.delay.x > design.delay.y) {
        faults.push_back({"delay", "must give the shortest time first"});
    }
    const std::size_t before = faults.size();
    check_factors(design, faults);
    if (faults.size() == before) {
        check_runs(design, faults);
    }
}

}  // namespace

void TrialGrid::describe(Fields<TrialGrid>& fields) {
    fields.call("grid", "Where targets stand: the near row first, from left to right. With neither list it is even.");
    fields.add("percent", &TrialGrid::percent, "Nine percentages that sum to exactly 100.").range(0, 100);
    fields.add("count", &TrialGrid::count, "Nine counts that sum to the number of trials.").range(0, most_trials);
    fields.check(check_grid);
}

void TrialDesign::describe(Fields<TrialDesign>& fields) {
    fields.call("trial_design", "Which trials a participant gets.");
    fields.add("trials", &TrialDesign::trials, "How many trials count.").range(1, most_trials);
    fields.add("practice_trials", &TrialDesign::practice_trials, "How many come first, and do not count.")
        .range(0, 500);
    fields.add("blocks", &TrialDesign::blocks, "Into how many parts the trials are cut, with a break between each two.")
        .range(1, 100);
    fields.add("grid", &TrialDesign::grid, "Where targets stand: the near row first, from left to right.");
    fields.add("factors", &TrialDesign::factors, "Who the targets are: each factor's levels, with their proportions.")
        .range(1e-6, 1e6);
    fields
        .add("longest_runs", &TrialDesign::longest_runs,
             "For armed or a factor: the most trials running that have one level of it.")
        .range(1, most_trials);
    fields.add("delay", &TrialDesign::delay, "The wait for a target: a time, or the shortest and the longest.")
        .unit(Quantity::time)
        .range(0.1, 60);
    fields.add("seed", &TrialDesign::seed, "With the participant's id, it decides all that is random.");
    fields.check(check_design);
}

void PlannedTrial::describe(Fields<PlannedTrial>& fields) {
    fields.call("planned_trial", "One trial that a participant is to get.");
    fields.add("trial", &PlannedTrial::trial, "From 1. Practice counts up to -1.").required();
    fields.add("block", &PlannedTrial::block, "From 1, or 0 for practice.").range(0, 100);
    fields.add("cell", &PlannedTrial::cell, "Where the target stands.").range(0, grid_cells - 1);
    fields.add("armed", &PlannedTrial::armed, "Whether it holds a gun.");
    fields.add("stimulus", &PlannedTrial::stimulus, "Who it is.").required();
    fields.add("look", &PlannedTrial::look, "Which of their looks, from 0.").range(0, 1e6);
    fields.add("factors", &PlannedTrial::factors, "Their level of each.");
    fields.add("hall_width", &PlannedTrial::hall_width, "Of its hall.")
        .unit(Quantity::length)
        .range(0.5, 100)
        .required();
    fields.add("delay", &PlannedTrial::delay, "The wait for it.").unit(Quantity::time).range(0, 60);
}

}  // namespace enfilade
