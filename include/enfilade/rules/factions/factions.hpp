#pragma once

#include <span>

#include "enfilade/core/describe.hpp"

namespace enfilade {

using FactionId = Ref<"faction">;

/// What one faction makes of another.
enum class Attitude : std::uint8_t { ignore, attack, befriend };
std::vector<Choice> choices_of(Attitude attitude);

/// One row of the table.
struct Faction {
    std::string title;
    Color color;
    /// It befriends its own, and ignores the others, unless it says otherwise here.
    std::map<FactionId, Attitude> attitudes;

    static void describe(Fields<Faction>& fields);
};

/// What each faction makes of each other, which need not be mutual. `FactionId` indexes the list that it was made from;
/// an empty id, or one beyond the list, ignores all and is ignored by all.
class FactionTable {
public:
    FactionTable() = default;
    /// It keeps nothing of the list.
    explicit FactionTable(std::span<const Faction> factions);

    /// What the first makes of the second.
    [[nodiscard]] Attitude attitude(FactionId of, FactionId toward) const {
        return of.index < size_ && toward.index < size_ ? cells_[(of.index * size_) + toward.index] : Attitude::ignore;
    }
    [[nodiscard]] bool attacks(FactionId attacker, FactionId victim) const {
        return attitude(attacker, victim) == Attitude::attack;
    }
    /// Whether harm from one to the other is friendly fire.
    [[nodiscard]] bool befriends(FactionId source, FactionId victim) const {
        return attitude(source, victim) == Attitude::befriend;
    }

private:
    std::size_t size_ = 0;
    std::vector<Attitude> cells_;
};

}  // namespace enfilade
