#include "enfilade/rules/factions/factions.hpp"

#include <gtest/gtest.h>

namespace enfilade::test {
namespace {

TEST(FactionTable, HoldsWhatEachRowSaysAndOtherwiseSparesItsOwnAndIgnoresTheRest) {
    using enum Attitude;
    constexpr FactionId wolves{0};
    constexpr FactionId sheep{1};
    constexpr FactionId maddened{2};
    const std::vector<Faction> rows{{.attitudes = {{sheep, attack}, {{7}, attack}}},
                                    {.attitudes = {{maddened, befriend}}},
                                    {.attitudes = {{maddened, attack}, {wolves, attack}}}};
    const FactionTable table(rows);
    const std::vector<FactionId> ids{wolves, sheep, maddened, {}, {7}};
    const std::vector<std::vector<Attitude>> expected{{befriend, attack, ignore, ignore, ignore},
                                                      {ignore, befriend, befriend, ignore, ignore},
                                                      {attack, ignore, attack, ignore, ignore},
                                                      {ignore, ignore, ignore, ignore, ignore},
                                                      {ignore, ignore, ignore, ignore, ignore}};
    for (std::size_t row = 0; row < ids.size(); ++row) {
        for (std::size_t column = 0; column < ids.size(); ++column) {
            EXPECT_EQ(table.attitude(ids[row], ids[column]), expected[row][column]) << row << " of " << column;
        }
    }
}

}  // namespace
}  // namespace enfilade::test
