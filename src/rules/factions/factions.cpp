#include "enfilade/rules/factions/factions.hpp"

namespace enfilade {

std::vector<Choice> choices_of(Attitude /*attitude*/) {
    return {{"ignore", "Leaves them alone."},
            {"attack", "Attacks them on sight."},
            {"befriend", "Leaves them alone, and any harm that it does them is friendly fire."}};
}

void Faction::describe(Fields<Faction>& fields) {
    fields.call("faction_info", "A side in a fight.");
    fields.add("title", &Faction::title, "What players see.");
    fields.add("color", &Faction::color, "The colour of what stands for it.");
    fields.add("attitudes", &Faction::attitudes,
               "By faction. Unless they are listed, it befriends its own and ignores the rest.");
}

FactionTable::FactionTable(std::span<const Faction> factions) : size_(factions.size()), cells_(size_ * size_) {
    for (std::size_t row = 0; row < size_; ++row) {
        cells_[(row * size_) + row] = Attitude::befriend;
        for (const auto& [other, attitude] : factions[row].attitudes) {
            if (other.index < size_) {
                cells_[(row * size_) + other.index] = attitude;
            }
        }
    }
}

}  // namespace enfilade
