#include "enfilade/rules/stats/stats.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"

namespace enfilade {
namespace {

/// All the modifiers of one aspect.
struct Total {
    double times = 1;
    double add = 0;

    [[nodiscard]] float of(float plain) const {
        return static_cast<float>(std::clamp<double>((plain * times) + add, -largest_amount, largest_amount));
    }
};

Total total_of(const Stat& stat, Aspect aspect) {
    Total total;
    for (const Modifier& modifier : stat.modifiers) {
        if (modifier.aspect == aspect) {
            total.times = std::min<double>(total.times * modifier.times, largest_amount);
            total.add += modifier.add;
        }
    }
    return total;
}

/// The unmodified value at which the stat reads as empty. A bonus puts it below the minimum, so that the bonus can be
/// spent like the rest.
float floor_of(const Stat& stat) {
    const Total total = total_of(stat, Aspect::value);
    const double floor = total.times > 0 ? (stat.min - total.add) / total.times : stat.min;
    return static_cast<float>(std::clamp<double>(floor, -largest_amount, stat.min));
}

Bound bound_at(const Stat& stat) {
    const float value = value_of(stat);
    if (value <= stat.min) {
        return Bound::empty;
    }
    return value >= max_of(stat) ? Bound::full : Bound::none;
}

Bound bound_since(Bound before, const Stat& stat) {
    const Bound now = bound_at(stat);
    return now == before ? Bound::none : now;
}

void add_to(Stat& stat, float amount) {
    const float plain = stat.value.value_or(stat.max);
    const float most = max_of(stat);
    // Under a lowered maximum, what lies above it is kept for when the modifier ends, but shields from no loss.
    const float next = amount < 0 ? std::max(std::min(plain, most) + amount, floor_of(stat))
                                  : std::max(plain, std::min(plain + amount, most));
    if (next != plain) {
        stat.value = next;
    }
}

void keep_within_bounds(Stat& stat) {
    if (stat.value) {
        stat.value = std::clamp(*stat.value, floor_of(stat), std::max(stat.max, max_of(stat)));
    }
}

}  // namespace

const Stat* find_stat(const StatMap& stats, StatId stat) {
    const auto found = stats.find(stat);
    return found == stats.end() ? nullptr : &found->second;
}

Stat* find_stat(StatMap& stats, StatId stat) {
    return const_cast<Stat*>(find_stat(std::as_const(stats), stat));
}

float max_of(const Stat& stat) {
    return std::max(total_of(stat, Aspect::max).of(stat.max), stat.min);
}

float value_of(const Stat& stat) {
    const float plain = stat.value.value_or(stat.max);
    if (stat.modifiers.empty()) {
        return std::max(std::min(plain, stat.max), stat.min);
    }
    if (const float floor = floor_of(stat); floor < stat.min && plain <= floor) {
        return stat.min;  // whatever the rounding
    }
    return std::clamp(total_of(stat, Aspect::value).of(plain), stat.min, max_of(stat));
}

float share_of(const Stat& stat) {
    const float span = max_of(stat) - stat.min;
    return span > 0 ? (value_of(stat) - stat.min) / span : 0;
}

bool is_empty(const Stat& stat) {
    return value_of(stat) <= stat.min;
}

Result<Bound> change(Stat& stat, float amount) {
    if (std::isnan(amount) || std::abs(amount) > largest_amount) {
        return Error{"a stat's change must be a number within " + number_text(largest_amount) + " of 0, not " +
                     number_text(amount)};
    }
    const Bound before = bound_at(stat);
    add_to(stat, amount);
    if (amount < 0) {
        stat.resting = stat.regen_delay;
    }
    return bound_since(before, stat);
}

Result<Bound> modify(Stat& stat, const Modifier& modifier) {
    if (const Faults faults = find_faults(modifier); !faults.empty()) {
        return Error{"a modifier's " + in_quotes(faults[0].path) + " " + faults[0].message};
    }
    const Bound before = bound_at(stat);
    std::erase_if(stat.modifiers,
                  [&](const Modifier& other) { return !modifier.name.empty() && other.name == modifier.name; });
    stat.modifiers.push_back(modifier);
    keep_within_bounds(stat);
    return bound_since(before, stat);
}

Bound advance(Stat& stat, float seconds) {
    if (!std::isfinite(seconds) || seconds <= 0 || (stat.regen == 0 && stat.resting == 0 && stat.modifiers.empty())) {
        return Bound::none;
    }
    const Bound before = bound_at(stat);
    const float rate = total_of(stat, Aspect::regen).of(stat.regen);
    const float rested = std::min(stat.resting, seconds);
    stat.resting -= rested;
    add_to(stat, rate * (rate > 0 ? seconds - rested : seconds));

    for (Modifier& modifier : stat.modifiers) {
        modifier.duration -= seconds;
    }
    // The margin is for time steps that binary fractions cannot hold.
    if (std::erase_if(stat.modifiers, [](const Modifier& modifier) { return modifier.duration < 1e-4; }) > 0) {
        keep_within_bounds(stat);
    }
    return bound_since(before, stat);
}

}  // namespace enfilade
