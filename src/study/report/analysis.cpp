#include "study/report/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"

namespace enfilade {
namespace {

/// Beyond this many levels, there are too many pairs to list.
constexpr std::size_t most_paired = 12;
constexpr std::size_t hit_time = 4;
constexpr std::size_t rejection_time = 5;

using TrialRows = std::vector<const TrialRow*>;

std::optional<double> ratio(double sum, int count) {
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

Performance performance_in(const TrialRows& rows, bool timeouts_hold) {
    Performance performance{static_cast<int>(rows.size())};
    // Unarmed, and armed.
    std::array<int, 2> counted{};
    std::array<double, 2> correct_time{};
    for (const TrialRow* row : rows) {
        const bool shot = row->answer == Answer::shoot;
        counted.at(row->armed ? 1 : 0) += row->rt_ms || timeouts_hold ? 1 : 0;
        if (!row->rt_ms) {
            ++performance.timeouts;
            continue;
        }
        ++(row->armed ? (shot ? performance.hits : performance.misses)
                      : (shot ? performance.false_alarms : performance.correct_rejections));
        correct_time.at(row->armed ? 1 : 0) += shot == row->armed ? *row->rt_ms : 0;
    }
    const auto z_of = [](int shots, int count) { return quantile(boost::math::normal(), (shots + 0.5) / (count + 1)); };
    const double hit = z_of(performance.hits, counted[1]);
    const double false_alarm = z_of(performance.false_alarms, counted[0]);
    const bool has_both = counted[0] > 0 && counted[1] > 0;
    performance.values = {ratio(performance.hits, counted[1]),
                          ratio(performance.false_alarms, counted[0]),
                          has_both ? std::optional(hit - false_alarm) : std::nullopt,
                          has_both ? std::optional((-(hit + false_alarm) / 2) + 0.0) : std::nullopt,
                          ratio(correct_time[1], performance.hits),
                          ratio(correct_time[0], performance.correct_rejections)};
    return performance;
}

Estimate estimate_from(const std::vector<double>& values) {
    const auto count = static_cast<int>(values.size());
    Estimate estimate{count, ratio(std::accumulate(values.begin(), values.end(), 0.0), count)};
    if (!estimate.mean || count < 2) {
        return estimate;
    }
    double squares = 0;
    for (const double value : values) {
        squares += (value - *estimate.mean) * (value - *estimate.mean);
    }
    const double error = std::sqrt(squares / (count - 1) / count);
    const boost::math::students_t distribution(count - 1);
    const double half = quantile(distribution, 0.975) * error;
    estimate.interval = {*estimate.mean - half, *estimate.mean + half};
    if (error > 1e-12) {
        estimate.t = *estimate.mean / error;
        estimate.p = 2 * cdf(complement(distribution, std::abs(*estimate.t)));
    }
    return estimate;
}

/// Over those participants for whom there is a value.
Estimate estimate_over(const LevelGroup& group, auto value_of) {
    std::vector<double> values;
    for (const auto& [participant, performance] : group.participants) {
        if (const std::optional<double> value = value_of(participant, performance)) {
            values.push_back(*value);
        }
    }
    return estimate_from(values);
}

LevelGroup group_of(const TrialRows& rows, bool timeouts_hold) {
    std::map<std::string, TrialRows> by_participant;
    for (const TrialRow* row : rows) {
        by_participant[row->participant].push_back(row);
    }
    LevelGroup group{.trials = static_cast<int>(rows.size())};
    for (const auto& [participant, own] : by_participant) {
        group.timeouts += (group.participants[participant] = performance_in(own, timeouts_hold)).timeouts;
    }
    for (std::size_t i = 0; i < measures.size(); ++i) {
        group.estimates.at(i) =
            estimate_over(group, [&](const std::string&, const Performance& own) { return own.values.at(i); });
    }
    return group;
}

PairedDifference difference_between(const auto& first, const auto& second) {
    const auto gap = [&](const std::string& participant, const Performance& own, std::size_t measure) {
        const auto other = second.second.participants.find(participant);
        const std::optional<double> mine = own.values.at(measure);
        const std::optional<double> theirs =
            other != second.second.participants.end() ? other->second.values.at(measure) : std::nullopt;
        return mine && theirs ? std::optional(*mine - *theirs) : std::nullopt;
    };
    PairedDifference difference{first.first, second.first};
    for (std::size_t i = 0; i < measures.size(); ++i) {
        difference.estimates.at(i) = estimate_over(
            first.second,
            [&](const std::string& participant, const Performance& own) { return gap(participant, own, i); });
    }
    difference.rt_interaction =
        estimate_over(first.second, [&](const std::string& participant, const Performance& own) {
            const std::optional<double> rejections = gap(participant, own, rejection_time);
            const std::optional<double> hits = gap(participant, own, hit_time);
            return rejections && hits ? std::optional(*rejections - *hits) : std::nullopt;
        });
    return difference;
}

/// Those that are not ours, that every row has, and that have a few levels.
std::vector<std::string> factors_in(const TrialData& data) {
    std::vector<std::string> factors;
    for (const std::string& column : data.columns) {
        std::set<std::string> levels;
        for (const TrialRow& row : data.rows) {
            levels.insert(row.cells.contains(column) ? lower_case(row.cells.at(column)) : "");
            if (levels.contains("") || levels.size() > most_paired) {
                break;
            }
        }
        if (!is_fixed_column(column) && !levels.contains("") && levels.size() > 1 && levels.size() <= most_paired) {
            factors.push_back(column);
        }
    }
    return factors;
}

/// Leaves what the exclusions keep.
TrialRows sift(const TrialData& data, Analysis& analysis) {
    TrialRows rows;
    // Those that were right, and all that count.
    std::map<std::string, std::array<int, 2>> tallies;
    for (const TrialRow& row : data.rows) {
        if (analysis.is_quick(row)) {
            ++analysis.quick_trials;
            continue;
        }
        rows.push_back(&row);
        const int counts = row.rt_ms || analysis.rules.timeouts_hold ? 1 : 0;
        tallies[row.participant][0] += (row.answer == Answer::shoot) == row.armed ? counts : 0;
        tallies[row.participant][1] += counts;
    }
    for (const auto& [participant, tally] : tallies) {
        if (ratio(tally[0], tally[1]).value_or(0) < analysis.rules.least_accuracy) {
            analysis.inaccurate.insert(participant);
        }
    }
    std::erase_if(rows, [&](const TrialRow* row) { return analysis.inaccurate.contains(row->participant); });
    return rows;
}

Error nothing_in(const TrialData& data) {
    Error error{"there is no trial to report on"};
    for (const TrialData::Skipped& skipped : data.skipped) {
        error.message += "\n" + skipped.file + ": skipped, since " + skipped.reason;
    }
    return error;
}

}  // namespace

Result<Analysis> analyse(const TrialData& data, const AnalysisRules& rules) {
    if (data.rows.empty()) {
        return nothing_in(data);
    }
    Analysis analysis{rules, factors_in(data)};
    std::string& by = analysis.rules.by;
    by = !by.empty() || analysis.other_factors.empty() ? lower_case(by) : analysis.other_factors.front();
    std::erase(analysis.other_factors, by);
    if (!by.empty() && std::ranges::find(data.columns, by) == data.columns.end()) {
        const std::vector<std::string_view> known(data.columns.begin(), data.columns.end());
        return Error{"the data have no factor " + in_quotes(rules.by) + suggest(by, known)};
    }
    const TrialRows rows = sift(data, analysis);
    if (rows.empty()) {
        return Error{"the exclusions leave no trial"};
    }
    // Levels that differ only in letter case are one, as it was first spelled.
    std::map<std::string, std::string> spellings;
    std::map<std::string, TrialRows> levels;
    for (const TrialRow* row : rows) {
        const std::string level = by.empty() ? "all" : row->cells.contains(by) ? row->cells.at(by) : "";
        if (level.empty()) {
            return Error{
                std::format("{}:{}: the trial has no {}", data.used[row->file].file, row->line, in_quotes(by))};
        }
        levels[spellings.try_emplace(lower_case(level), level).first->second].push_back(row);
    }
    analysis.overall = group_of(rows, rules.timeouts_hold);
    for (const auto& [level, own] : levels) {
        analysis.groups[level] = group_of(own, rules.timeouts_hold);
    }
    for (auto first = analysis.groups.begin(); first != analysis.groups.end() && levels.size() <= most_paired;
         ++first) {
        for (auto second = std::next(first); second != analysis.groups.end(); ++second) {
            analysis.differences.push_back(difference_between(*first, *second));
        }
    }
    return analysis;
}

}  // namespace enfilade
