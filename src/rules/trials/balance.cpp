#include <algorithm>
#include <cmath>
#include <numeric>

#include "rules/trials/parts.hpp"

namespace enfilade {
namespace {

/// The sets of conditions whose counts should each be near their share: every single one, every level, and every two
/// levels together. A tally knows what moving one trial would do to the sum of their squared errors.
class Tally {
public:
    Tally(std::span<const TrialCondition> conditions, std::size_t bins) : bins_(bins), sets_of_(conditions.size()) {
        std::map<std::array<std::size_t, 4>, std::size_t> sets;
        const auto join = [&](std::size_t condition, std::array<std::size_t, 4> key, double weight) {
            const auto [set, is_new] = sets.try_emplace(key, weights_.size());
            if (is_new) {
                weights_.push_back(weight);
            }
            sets_of_[condition].push_back(set->second);
        };
        for (std::size_t condition = 0; condition < conditions.size(); ++condition) {
            const std::vector<int>& levels = conditions[condition].levels;
            join(condition, {levels.size(), condition, 0, 0}, 64);
            for (std::size_t a = 0; a < levels.size(); ++a) {
                for (std::size_t b = a; b < levels.size(); ++b) {
                    join(condition, {a, static_cast<std::size_t>(levels[a]), b, static_cast<std::size_t>(levels[b])},
                         a != b   ? 1
                         : a == 0 ? 16
                                  : 4);
                }
            }
        }
        errors_.resize(weights_.size() * bins);
    }

    /// Returns by how much the sum grows.
    double add(std::size_t condition, std::size_t bin, double trials) {
        double growth = 0;
        for (const std::size_t set : sets_of_[condition]) {
            double& error = errors_[(set * bins_) + bin];
            growth += weights_[set] * trials * ((2 * error) + trials);
            error += trials;
        }
        return growth;
    }

    /// Takes a trial of one condition out of a bin, and puts one of another in.
    double replace(std::size_t bin, std::size_t out, std::size_t in) {
        const double growth = add(out, bin, -1);
        return growth + add(in, bin, 1);
    }

private:
    std::size_t bins_;
    std::vector<std::vector<std::size_t>> sets_of_;
    std::vector<double> weights_;
    std::vector<double> errors_;
};

/// At first a search takes some steps for the worse, so as not to settle in the first hollow that it finds.
bool is_taken(double growth, std::size_t step, std::size_t steps, double boldest, Random& random) {
    const double boldness =
        boldest * std::pow(1 - std::min(1.25 * static_cast<double>(step) / static_cast<double>(steps), 1.0), 3);
    return growth <= 1e-6 || growth < -boldness * std::log(1 - double{random.unit()});
}

}  // namespace

std::vector<TrialCondition> conditions_of(const TrialDesign& design) {
    std::vector<TrialCondition> conditions{{{0}, 0.5}, {{1}, 0.5}};
    for (const auto& [name, levels] : design.factors) {
        double whole = 0;
        for (const auto& [level, proportion] : levels) {
            whole += proportion;
        }
        std::vector<TrialCondition> crossed;
        int index = 0;
        for (const auto& [level, proportion] : levels) {
            for (TrialCondition condition : conditions) {
                condition.levels.push_back(index);
                condition.share *= proportion / whole;
                crossed.push_back(std::move(condition));
            }
            ++index;
        }
        conditions = std::move(crossed);
    }
    return conditions;
}

std::vector<std::size_t> allot(std::span<const TrialCondition> conditions, int trials, Random& random) {
    Tally tally(conditions, 1);
    std::vector<std::size_t> allotted;
    // Those whose quota is not whole. The first `extra` of them are rounded up.
    std::vector<std::size_t> uneven;
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        const double quota = conditions[i].share * trials;
        const double whole = std::floor(quota + 1e-9);
        allotted.insert(allotted.end(), static_cast<std::size_t>(whole), i);
        tally.add(i, 0, whole - quota);
        if (quota - whole > 1e-9) {
            uneven.push_back(i);
        }
    }
    const std::size_t extra = trials - allotted.size();
    shuffle_all(uneven, random);
    for (const std::size_t condition : std::span(uneven).first(extra)) {
        tally.add(condition, 0, 1);
    }
    const std::size_t steps = extra > 0 && extra < uneven.size() ? 200 * uneven.size() : 0;
    for (std::size_t step = 0; step < steps; ++step) {
        std::size_t& up = uneven[random.below(extra)];
        std::size_t& down = uneven[extra + random.below(uneven.size() - extra)];
        if (is_taken(tally.replace(0, up, down), step, steps, 8, random)) {
            std::swap(up, down);
        } else {
            tally.replace(0, down, up);
        }
    }
    allotted.insert(allotted.end(), uneven.begin(), uneven.begin() + static_cast<std::ptrdiff_t>(extra));
    return allotted;
}

std::vector<int> spread(std::span<const TrialCondition> conditions, std::span<const std::size_t> trials,
                        std::span<const int> bins, Random& random) {
    std::vector<int> dealt;
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
        dealt.insert(dealt.end(), bins[bin], static_cast<int>(bin));
    }
    shuffle_all(dealt, random);
    Tally tally(conditions, bins.size());
    for (std::size_t i = 0; i < trials.size(); ++i) {
        for (std::size_t bin = 0; bin < bins.size(); ++bin) {
            tally.add(trials[i], bin,
                      (std::cmp_equal(dealt[i], bin) ? 1 : 0) - (bins[bin] / static_cast<double>(trials.size())));
        }
    }
    const std::size_t steps = bins.size() > 1 ? 300 * trials.size() : 0;
    for (std::size_t step = 0; step < steps; ++step) {
        const std::size_t a = random.below(trials.size());
        const std::size_t b = random.below(trials.size());
        if (dealt[a] == dealt[b] || trials[a] == trials[b]) {
            continue;
        }
        const double growth =
            tally.replace(dealt[a], trials[a], trials[b]) + tally.replace(dealt[b], trials[b], trials[a]);
        if (is_taken(growth, step, steps, 30, random)) {
            std::swap(dealt[a], dealt[b]);
        } else {
            tally.replace(dealt[a], trials[b], trials[a]);
            tally.replace(dealt[b], trials[a], trials[b]);
        }
    }
    return dealt;
}

}  // namespace enfilade
