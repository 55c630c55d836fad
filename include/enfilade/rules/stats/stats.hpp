#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

using StatId = Ref<"stat">;

/// No bound of a stat, and no change to one, is larger than this either way.
inline constexpr float largest_amount = 1e9F;

/// Which figure of a stat a modifier changes.
enum class Aspect { value, max, regen };
std::vector<Choice> choices_of(Aspect aspect);

/// Changes how a stat reads for a while. It is never written into the stat, so it leaves nothing behind.
struct Modifier {
    /// One with a name replaces any that has the same.
    std::string name;
    Aspect aspect = Aspect::value;
    /// All the factors on an aspect apply first, then all the sums.
    float times = 1;
    float add = 0;
    /// In a stat: how long it has left.
    double duration = 10;

    static void describe(Fields<Modifier>& fields);
};

/// A value between two bounds. Read it with `value_of`, which counts its modifiers.
struct Stat {
    float min = 0;
    float max = 100;
    /// Unset for full.
    std::optional<float> value;
    /// Each second. A negative rate drains it.
    float regen = 0;
    /// After each loss, it gains nothing for this long.
    float regen_delay = 0;
    /// Whether its owner dies when it is empty, if not as usual for stats of its name. These rules do not act on it.
    std::optional<bool> kills;
    std::vector<Modifier> modifiers;
    /// What is left of `regen_delay`.
    float resting = 0;

    static void describe(Fields<Stat>& fields);
};

/// All that one body or limb has.
using StatMap = std::map<StatId, Stat>;

/// Null if there is none of that name.
[[nodiscard]] Stat* find_stat(StatMap& stats, StatId stat);
[[nodiscard]] const Stat* find_stat(const StatMap& stats, StatId stat);

/// With its modifiers, and within its bounds.
[[nodiscard]] float value_of(const Stat& stat);
/// With its modifiers.
[[nodiscard]] float max_of(const Stat& stat);
/// From 0, empty, to 1, full.
[[nodiscard]] float share_of(const Stat& stat);
/// At its minimum exactly.
[[nodiscard]] bool is_empty(const Stat& stat);

/// The bound that a stat has just come to, having been elsewhere.
enum class Bound { none, empty, full };

/// Adds an amount, as far as the bounds allow. Fails, and changes nothing, if it is not a number or is too large.
Result<Bound> change(Stat& stat, float amount);
/// Fails, and changes nothing, if the modifier has a fault.
Result<Bound> modify(Stat& stat, const Modifier& modifier);
/// Regenerates, and lets modifiers expire.
Bound advance(Stat& stat, float seconds);

}  // namespace enfilade
