#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "rules/trials/parts.hpp"

namespace enfilade {
namespace {

FactorLevels levels_of(const TrialDesign& design, const TrialCondition& condition) {
    FactorLevels named;
    for (const auto& [factor, levels] : design.factors) {
        const int index = condition.levels[named.size() + 1];
        named[factor] = std::next(levels.begin(), index)->first;
    }
    return named;
}

/// Those who can play a part. Letter case does not count, since a spreadsheet may have changed it.
Result<std::vector<const CastMember*>> cast_for(const FactorLevels& part, std::span<const CastMember> cast) {
    std::vector<const CastMember*> found;
    for (const CastMember& member : cast) {
        if (std::ranges::all_of(part, [&](const auto& wanted) {
                const auto has = member.factors.find(wanted.first);
                return has != member.factors.end() && lower_case(has->second) == lower_case(wanted.second);
            })) {
            found.push_back(&member);
        }
    }
    std::string words;
    for (const auto& [factor, level] : part) {
        words += (words.empty() ? " has " : " and ") + factor + " " + in_quotes(level);
    }
    return found.empty()
               ? Result<std::vector<const CastMember*>>(Error{"no stimulus" + (words.empty() ? " is listed" : words)})
               : found;
}

struct Planner {
    const TrialDesign& design;
    std::span<const float> widths;
    std::vector<TrialCondition> conditions = conditions_of(design);
    /// For each two conditions, an unarmed and an armed.
    std::vector<std::vector<const CastMember*>> casts;

    [[nodiscard]] std::vector<int> limits() const {
        const auto limit_of = [&](const std::string& name) {
            return design.longest_runs.contains(name) ? design.longest_runs.at(name) : 0;
        };
        std::vector<int> all{limit_of("armed")};
        for (const auto& [name, levels] : design.factors) {
            all.push_back(limit_of(name));
        }
        return all;
    }

    /// Twin conditions go through their cast in the same order, so each member is armed as often as not.
    void give_parts(std::span<const std::size_t> order, std::span<PlannedTrial> trials, Random random) const {
        std::vector<std::vector<const CastMember*>> shuffled = casts;
        for (std::vector<const CastMember*>& cast : shuffled) {
            shuffle_all(cast, random);
        }
        const std::uint64_t first_look = random.below(1U << 30U);
        for (std::size_t condition = 0; condition < conditions.size(); ++condition) {
            std::vector<PlannedTrial*> its;
            for (std::size_t i = 0; i < order.size(); ++i) {
                if (order[i] == condition) {
                    its.push_back(&trials[i]);
                }
            }
            shuffle_all(its, random);
            const std::vector<const CastMember*>& cast = shuffled[condition / 2];
            for (std::size_t turn = 0; turn < its.size(); ++turn) {
                const CastMember& member = *cast[turn % cast.size()];
                its[turn]->stimulus = member.id;
                // Every condition has the same mix of looks, and each member goes through them all.
                its[turn]->look = static_cast<int>((first_look + (turn % cast.size()) + (turn / cast.size())) %
                                                   member.looks.at(condition % 2));
            }
        }
    }

    Result<> add(int count, bool practice, Random random, std::vector<PlannedTrial>& plan) const {
        std::vector<std::size_t> order = allot(conditions, count, random);
        if (!put_in_order(conditions, limits(), order, random) && !practice) {
            return Error{"no order was found that keeps all of longest_runs at once; raise one of them"};
        }
        const std::vector<int> cells =
            spread(conditions, order, apportion(design.grid, count, random.fork("grid")), random);
        const std::vector<std::int64_t> alike(widths.size(), 1);
        const std::vector<int> halls =
            spread(conditions, order, by_largest_remainder(alike, count, random.fork("widths")), random);
        for (int i = 0; i < count; ++i) {
            const TrialCondition& condition = conditions[order[i]];
            plan.push_back({.trial = practice ? i - count : i + 1,
                            .block = practice ? 0 : 1 + (i * design.blocks / count),
                            .cell = cells[i],
                            .armed = condition.levels[0] == 1,
                            .factors = levels_of(design, condition),
                            .hall_width = widths[halls[i]],
                            .delay = std::round(1000 * random.between(design.delay.x, design.delay.y)) / 1000});
        }
        give_parts(order, std::span(plan).last(count), random);
        return {};
    }
};

}  // namespace

Result<std::vector<PlannedTrial>> plan_trials(const TrialDesign& design, std::span<const CastMember> cast,
                                              std::span<const float> widths, std::string_view participant) {
    if (const Faults faults = find_faults(design); !faults.empty()) {
        return Error{faults.front().path + " " + faults.front().message};
    }
    Planner planner{design, widths};
    for (std::size_t condition = 0; condition < planner.conditions.size(); condition += 2) {
        const auto able = cast_for(levels_of(design, planner.conditions[condition]), cast);
        if (!able) {
            return able.error();
        }
        planner.casts.push_back(*able);
    }
    const Random random = Random{design.seed}.fork(participant);
    std::vector<PlannedTrial> plan;
    for (const bool practice : {true, false}) {
        const int count = practice ? design.practice_trials : design.trials;
        if (const Result<> added = planner.add(count, practice, random.fork(practice ? "practice" : "real"), plan);
            !added) {
            return added.error();
        }
    }
    return plan;
}

}  // namespace enfilade
