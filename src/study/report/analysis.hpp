#pragma once

#include <set>

#include "study/report/trial_data.hpp"

namespace enfilade {

struct AnalysisRules {
    /// Empty: the first column that looks like a factor.
    std::string by;
    /// Otherwise a trial with no answer is left out of both rates.
    bool timeouts_hold = false;
    /// A quicker trial is left out.
    double least_rt_ms = 0;
    /// Someone who is right in a smaller share of their trials is left out.
    double least_accuracy = 0;
};

struct Measure {
    std::string_view key;
    std::string_view title;
    int decimals;
};

inline constexpr auto measures = std::to_array<Measure>({{"hit_rate", "Hit rate", 3},
                                                         {"false_alarm_rate", "False-alarm rate", 3},
                                                         {"d_prime", "d′", 2},
                                                         {"criterion", "Criterion", 2},
                                                         {"rt_hit_ms", "Hit RT (ms)", 1},
                                                         {"rt_correct_rejection_ms", "Correct-rejection RT (ms)", 1}});

/// One participant's trials at one level.
struct Performance {
    int trials = 0;
    int timeouts = 0;
    int hits = 0;
    int misses = 0;
    int false_alarms = 0;
    int correct_rejections = 0;
    /// In the order of `measures`. Unset where there is no trial to tell.
    std::array<std::optional<double>, measures.size()> values;
};

/// A mean over participants. With two or more, it has a 95% interval by Student's t.
struct Estimate {
    int count = 0;
    std::optional<double> mean;
    std::optional<std::array<double, 2>> interval;
    /// Against zero, two-sided. Unset if all the values are the same.
    std::optional<double> t;
    std::optional<double> p;
};
using Estimates = std::array<Estimate, measures.size()>;

struct LevelGroup {
    std::map<std::string, Performance> participants;
    int trials = 0;
    int timeouts = 0;
    Estimates estimates;
};

/// The first level less the second, within each participant.
struct PairedDifference {
    std::string first;
    std::string second;
    Estimates estimates;
    /// The difference in correct rejections' time, less that in hits'.
    Estimate rt_interaction;
};

struct Analysis {
    /// With `by` filled in, unless there is no factor.
    AnalysisRules rules;
    std::vector<std::string> other_factors;
    std::map<std::string, LevelGroup> groups;
    LevelGroup overall;
    std::vector<PairedDifference> differences;
    int quick_trials = 0;
    std::set<std::string> inaccurate;

    [[nodiscard]] bool is_quick(const TrialRow& row) const { return row.rt_ms && *row.rt_ms < rules.least_rt_ms; }
};

Result<Analysis> analyse(const TrialData& data, const AnalysisRules& rules);

}  // namespace enfilade
