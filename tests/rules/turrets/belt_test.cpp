#include <gmock/gmock.h>

#include "enfilade/rules/turrets/autoloader.hpp"

namespace enfilade {
namespace {

using testing::ElementsAre;

constexpr AmmoId red{0};
constexpr AmmoId green{1};
constexpr AmmoId blue{2};
constexpr AmmoId gap;

std::vector<AmmoId> drawn(Belt& belt, int count) {
    std::vector<AmmoId> rounds;
    std::generate_n(std::back_inserter(rounds), count, [&] { return *belt.draw(); });
    return rounds;
}

TEST(Belt, CyclesInOrderAndSkipsEmptySlots) {
    Belt belt{{gap, red, gap, gap, green, blue, gap}};
    EXPECT_EQ(belt.rounds(), 3);
    EXPECT_THAT(drawn(belt, 7), ElementsAre(red, green, blue, red, green, blue, red));
}

TEST(Belt, FailsOnlyWhenWhollyEmpty) {
    for (Belt belt : {Belt{}, Belt{{gap, gap}}}) {
        EXPECT_EQ(belt.draw().error().message, "the belt is empty");
        EXPECT_FALSE(belt.peek());
        EXPECT_FALSE(belt.chambered());
    }
    Belt belt{{gap, gap, blue}};
    EXPECT_THAT(drawn(belt, 2), ElementsAre(blue, blue));
}

TEST(Belt, PeeksWithoutMovingOn) {
    Belt belt{{red, gap, green, blue}};
    EXPECT_EQ(*belt.draw(), red);
    EXPECT_EQ(*belt.peek(), green);
    EXPECT_EQ(belt.chambered(), 2);
    EXPECT_EQ(*belt.peek(0), red);
    EXPECT_EQ(*belt.peek(1), gap);
    EXPECT_EQ(belt.peek(4).error().message, "a belt of 4 slots has no slot 4");
    EXPECT_EQ(*belt.after(1), blue);
    EXPECT_EQ(*belt.after(2), red);
    EXPECT_EQ(*belt.after(3'000'001), blue);
    EXPECT_EQ(*belt.draw(), green);
}

TEST(Belt, SettingASlotChangesWhatIsChambered) {
    Belt belt{{red, green}};
    ASSERT_TRUE(belt.set(0, blue));
    EXPECT_EQ(*belt.peek(), blue);
    ASSERT_TRUE(belt.set(0, gap));
    EXPECT_EQ(*belt.peek(), green);
    EXPECT_FALSE(belt.set(2, red));
    EXPECT_THAT(belt.slots, ElementsAre(gap, green));
}

TEST(Belt, ResizingKeepsItsPlaceUnlessThatIsCutOff) {
    Belt belt{{red, green, blue}};
    drawn(belt, 2);
    ASSERT_TRUE(belt.resize(5));
    EXPECT_THAT(belt.slots, ElementsAre(red, green, blue, gap, gap));
    EXPECT_EQ(*belt.peek(), blue);
    ASSERT_TRUE(belt.resize(2));
    EXPECT_THAT(drawn(belt, 3), ElementsAre(red, green, red));
    EXPECT_FALSE(belt.resize(257));
    EXPECT_EQ(belt.slots.size(), 2);
    ASSERT_TRUE(belt.resize(0));
    EXPECT_FALSE(belt.draw());
}

TEST(Belt, ResetsToItsFirstRound) {
    Belt belt{{gap, red, green, blue}};
    drawn(belt, 2);
    belt.reset();
    EXPECT_EQ(*belt.draw(), red);
    belt.position = 9;
    EXPECT_EQ(*belt.draw(), red);
}

TEST(Autoloader, DrawingReturnsTheChamberedRoundStartsTheReloadAndAdvances) {
    Autoloader loader{.belt = {{red, green}}, .reload = 0.4F};
    EXPECT_EQ(*loader.draw(), red);
    loader.advance(0.39F);
    EXPECT_FALSE(loader.is_ready());
    EXPECT_FALSE(loader.draw());
    loader.advance(0.01F);
    EXPECT_EQ(*loader.draw(), green);
}

TEST(Autoloader, AnEmptyBeltStartsNoReload) {
    Autoloader loader{.belt = {{gap}}};
    EXPECT_FALSE(loader.is_ready());
    EXPECT_FALSE(loader.draw());
    ASSERT_TRUE(loader.belt.set(0, red));
    EXPECT_EQ(*loader.draw(), red);
}

TEST(Autoloader, HoldsItsRateAtAnyTimeStepAndSavesNothingUp) {
    for (const int steps : {24, 60, 144}) {
        Autoloader loader{.belt = {{red}}, .reload = 0.07F};
        for (int i = 0; i < 100; ++i) {
            loader.advance(1);
        }
        int shots = 0;
        for (int i = 0; i < 70 * steps; ++i) {
            shots += loader.draw() ? 1 : 0;
            loader.advance(1.0F / static_cast<float>(steps));
        }
        EXPECT_EQ(shots, 1000) << steps;
    }
}

}  // namespace
}  // namespace enfilade
