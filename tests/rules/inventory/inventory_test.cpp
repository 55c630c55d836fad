#include "enfilade/rules/inventory/inventory.hpp"

#include <gmock/gmock.h>

#include "enfilade/core/codec.hpp"
#include "enfilade/core/random.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr ItemId rounds_item{0};
constexpr ItemId bandage{1};
constexpr ItemId gun{2};
constexpr std::array sizes{30, 3, 1};

std::vector<int> counts(const Inventory& inventory) {
    std::vector<int> all;
    std::ranges::transform(inventory.stacks, std::back_inserter(all), &Stack::count);
    return all;
}

TEST(Inventory, TopsUpStacksBeforeItBeginsNewOnes) {
    Inventory inventory{{{rounds_item, 25}, {bandage, 1}}, 4};
    EXPECT_EQ(*inventory.add({rounds_item, 40}, sizes), 40);
    EXPECT_THAT(counts(inventory), ElementsAre(30, 1, 30, 5));
}

TEST(Inventory, TakesWhatFitsAndSaysWhenNothingDoes) {
    Inventory inventory{{{rounds_item, 25}}, 1};
    EXPECT_EQ(inventory.room_for({rounds_item}, sizes), 5);
    EXPECT_EQ(*inventory.add({rounds_item, 40}, sizes), 5);
    EXPECT_EQ(inventory.add({bandage, 1}, sizes).error().message, "there is no room");
    EXPECT_THAT(counts(inventory), ElementsAre(30));
}

TEST(Inventory, RemovesAllThatIsAskedOrNone) {
    Inventory inventory{{{rounds_item, 30}, {bandage, 2}, {rounds_item, 4}}};
    EXPECT_EQ(inventory.remove(rounds_item, 35).error().message, "there are only 34");
    EXPECT_TRUE(inventory.remove(rounds_item, 10));
    EXPECT_THAT(counts(inventory), ElementsAre(24, 2));
}

TEST(Inventory, SplitsIntoAFreeSlotAndMergesUpToTheStackSize) {
    Inventory inventory{{{rounds_item, 30}, {rounds_item, 25}}, 3};
    EXPECT_THAT(inventory.split(0, 30).error().message, HasSubstr("leave some"));
    EXPECT_EQ(*inventory.split(0, 12), 2);
    EXPECT_THAT(inventory.split(0, 1).error().message, HasSubstr("no free slot"));
    EXPECT_EQ(*inventory.merge(2, 1, sizes), 5);
    EXPECT_EQ(*inventory.merge(2, 0, sizes), 7);
    EXPECT_THAT(counts(inventory), ElementsAre(25, 30));
    EXPECT_THAT(inventory.merge(0, 1, sizes).error().message, HasSubstr("full"));
}

TEST(Inventory, ATransferToOneNearlyFullLeavesTheRestBehind) {
    Inventory from{{{rounds_item, 20}}};
    Inventory to{{{rounds_item, 27}}, 1};
    EXPECT_EQ(*from.transfer(0, 20, to, sizes), 3);
    EXPECT_THAT(counts(from), ElementsAre(17));
    EXPECT_FALSE(from.transfer(0, 17, to, sizes));
    EXPECT_FALSE(from.transfer(0, 1, from, sizes));
    EXPECT_THAT(counts(from), ElementsAre(17));
}

TEST(Inventory, AGunTakesItsMagazineAlongButLeavesTheHand) {
    Inventory from{{{bandage, 1}, {gun, 1, StowedGun{.gun = {.spent = 7}}}}};
    Inventory to;
    ASSERT_TRUE(from.equip(1));
    EXPECT_EQ(*from.use(0), bandage);
    EXPECT_EQ(from.in_hand(), 0);
    ASSERT_TRUE(from.transfer(0, 1, to, sizes));
    EXPECT_EQ(to.stacks.at(0).gun.value_or(StowedGun{}).gun.spent, 7);
    EXPECT_FALSE(to.in_hand());
}

TEST(Inventory, RefusesSlotsAndCountsThatMakeNoSense) {
    Inventory inventory{{{rounds_item, 5}}};
    for (const int count : {0, -1, 6, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()}) {
        EXPECT_FALSE(inventory.drop(0, count));
        EXPECT_FALSE(inventory.split(0, count));
        EXPECT_FALSE(inventory.remove(rounds_item, count));
    }
    EXPECT_FALSE(inventory.add({rounds_item, -3}, sizes));
    EXPECT_FALSE(inventory.add({}, sizes));
    EXPECT_EQ(inventory.use(1).error().message, "that slot is empty");
    EXPECT_FALSE(inventory.equip(1));
    EXPECT_FALSE(inventory.merge(0, 0, sizes));
    EXPECT_THAT(counts(inventory), ElementsAre(5));
}

TEST(Inventory, OneOverItsLimitsOpensWholeAndTakesNoMore) {
    Inventory inventory = *from_bytes<Inventory>(to_bytes(Inventory{{{rounds_item, 100}, {bandage, 3}, {gun}}, 2}));
    inventory.spread(sizes);
    EXPECT_THAT(counts(inventory), ElementsAre(100, 3, 1));
    EXPECT_FALSE(inventory.add({rounds_item, 1}, sizes));
    inventory.capacity = 5;
    inventory.spread(sizes);
    EXPECT_THAT(counts(inventory), ElementsAre(40, 3, 1, 30, 30));
}

TEST(Inventory, NoSequenceOfMovesMakesOrLosesAnItem) {
    Random random{7};
    std::array<Inventory, 2> both{Inventory{{{rounds_item, 30}, {rounds_item, 29}, {bandage, 3}}, 4},
                                  Inventory{{{bandage, 2}, {gun}, {rounds_item, 11}}, 4}};
    for (int i = 0; i < rounds(5000, 1'000'000); ++i) {
        Inventory& one = both.at(random.below(2));
        const std::size_t slot = random.below(5);
        const int count = static_cast<int>(random.below(random.chance(0.5F) ? 4 : 33)) - 1;
        std::ignore = one.split(slot, count);
        std::ignore = one.merge(random.below(5), random.below(5), sizes);
        std::ignore = one.transfer(random.below(5), count, both.at(random.below(2)), sizes);
        for (const auto& [item, total] : {std::pair(rounds_item, 70), std::pair(bandage, 5), std::pair(gun, 1)}) {
            ASSERT_EQ(both[0].count_of(item) + both[1].count_of(item), total);
        }
        ASSERT_LE(std::max(both[0].stacks.size(), both[1].stacks.size()), 4);
    }
}

}  // namespace
}  // namespace enfilade::test
