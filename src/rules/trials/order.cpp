#include <algorithm>

#include "rules/trials/parts.hpp"

namespace enfilade {
namespace {

struct Sequencer {
    std::span<const TrialCondition> conditions;
    std::span<const int> limits;
    std::vector<std::size_t>& trials;

    [[nodiscard]] int level_at(std::size_t place, std::size_t attribute) const {
        return conditions[trials[place]].levels[attribute];
    }

    /// How many running have the level of this one, looking no farther on than `end`.
    [[nodiscard]] int run_through(std::size_t place, std::size_t attribute, std::size_t end) const {
        std::size_t first = place;
        std::size_t last = place;
        while (first > 0 && level_at(first - 1, attribute) == level_at(place, attribute)) {
            --first;
        }
        while (last + 1 < end && level_at(last + 1, attribute) == level_at(place, attribute)) {
            ++last;
        }
        return static_cast<int>(last - first) + 1;
    }

    [[nodiscard]] bool fits(std::size_t place) const {
        for (std::size_t attribute = 0; attribute < limits.size(); ++attribute) {
            if (limits[attribute] > 0 && run_through(place, attribute, trials.size()) > limits[attribute]) {
                return false;
            }
        }
        return true;
    }

    /// Whether the trial at this place keeps each limit, and leaves enough of the others to part the rest of each
    /// level.
    [[nodiscard]] bool leaves_a_way(std::size_t place, const std::vector<std::map<int, int>>& left) const {
        const auto after = static_cast<int>(trials.size() - place - 1);
        for (std::size_t attribute = 0; attribute < limits.size(); ++attribute) {
            const int limit = limits[attribute];
            const int run = limit > 0 ? run_through(place, attribute, place + 1) : 0;
            const auto is_too_many = [&](const auto& entry) {
                const bool same = entry.first == level_at(place, attribute);
                const int count = entry.second - (same ? 1 : 0);
                return count > (limit * (after - count + 1)) - (same ? run : 0);
            };
            if (limit > 0 && (run > limit || std::ranges::any_of(left[attribute], is_too_many))) {
                return false;
            }
        }
        return true;
    }

    /// From the front, with the first of the shuffled rest that will do. With one limit it never fails needlessly.
    [[nodiscard]] bool build() const {
        std::vector<std::map<int, int>> left(limits.size());
        const auto count = [&](std::size_t place, int by) {
            for (std::size_t attribute = 0; attribute < limits.size(); ++attribute) {
                left[attribute][level_at(place, attribute)] += by;
            }
        };
        for (std::size_t place = 0; place < trials.size(); ++place) {
            count(place, 1);
        }
        std::vector<bool> tried;
        for (std::size_t place = 0; place < trials.size(); ++place) {
            tried.assign(conditions.size(), false);
            for (std::size_t next = place; !leaves_a_way(place, left); std::swap(trials[place], trials[next])) {
                tried[trials[place]] = true;
                while (next < trials.size() && tried[trials[next]]) {
                    ++next;
                }
                if (next == trials.size()) {
                    return false;
                }
            }
            count(place, -1);
        }
        return true;
    }
};

}  // namespace

bool put_in_order(std::span<const TrialCondition> conditions, std::span<const int> limits,
                  std::vector<std::size_t>& trials, Random& random) {
    shuffle_all(trials, random);
    if (trials.empty() || std::ranges::max(limits) == 0) {
        return true;
    }
    const Sequencer sequencer{conditions, limits, trials};
    for (std::size_t attempts = std::max<std::size_t>(100'000 / trials.size(), 20); !sequencer.build(); --attempts) {
        if (attempts == 0) {
            return false;
        }
        shuffle_all(trials, random);
    }
    // Building from the front puts off what is hard to place. Swaps at random undo that drift.
    for (std::size_t step = 0; step < 100 * trials.size(); ++step) {
        const std::size_t a = random.below(trials.size());
        const std::size_t b = random.below(trials.size());
        std::swap(trials[a], trials[b]);
        if (!sequencer.fits(a) || !sequencer.fits(b)) {
            std::swap(trials[a], trials[b]);
        }
    }
    if (random.chance(0.5F)) {
        std::ranges::reverse(trials);
    }
    return true;
}

}  // namespace enfilade
