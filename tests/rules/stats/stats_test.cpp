#include "enfilade/rules/stats/stats.hpp"

#include <gmock/gmock.h>

#include "enfilade/core/random.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

/// The bounds that it comes to.
std::vector<Bound> wait(Stat& stat, float seconds, int steps_per_second = 60) {
    std::vector<Bound> bounds;
    for (long step = 0; step < std::lround(seconds * static_cast<float>(steps_per_second)); ++step) {
        if (const Bound bound = advance(stat, 1.0F / static_cast<float>(steps_per_second)); bound != Bound::none) {
            bounds.push_back(bound);
        }
    }
    return bounds;
}

TEST(Stat, StartsFullAndReportsEachBoundOnceAsItComesToIt) {
    Stat stat{.min = -20, .max = 80};
    EXPECT_EQ(value_of(stat), 80);
    EXPECT_EQ(*change(stat, 5), Bound::none);
    EXPECT_EQ(*change(stat, -75), Bound::none);
    EXPECT_EQ(share_of(stat), 0.25F);
    EXPECT_EQ(*change(stat, -25), Bound::empty);
    EXPECT_EQ(*change(stat, -1), Bound::none);
    EXPECT_TRUE(is_empty(stat) && value_of(stat) == -20);
    EXPECT_EQ(*change(stat, 1000), Bound::full);
    EXPECT_EQ(value_of(stat), 80);
}

TEST(Stat, RegeneratesAfterItsDelayAtAnyTimeStep) {
    for (const int rate : {7, 30, 60, 144}) {
        Stat stat{.regen = 10, .regen_delay = 2};
        ASSERT_TRUE(change(stat, -50));
        wait(stat, 2, rate);
        EXPECT_NEAR(value_of(stat), 50, 1e-2) << rate;
        wait(stat, 3, rate);
        EXPECT_NEAR(value_of(stat), 80, 1e-2) << rate;
        EXPECT_EQ(wait(stat, 5, rate), std::vector{Bound::full});
    }
}

TEST(Stat, ANegativeRateDrainsItWhateverTheDelay) {
    Stat stat{.regen = -25, .regen_delay = 60};
    ASSERT_TRUE(change(stat, -50));
    EXPECT_EQ(wait(stat, 2.1F), std::vector{Bound::empty});
}

TEST(Modifier, MultipliesThenAddsForJustItsDuration) {
    Stat speed{.max = 10, .value = 2};
    ASSERT_TRUE(modify(speed, {.add = 1, .duration = 1}));
    ASSERT_TRUE(modify(speed, {.times = 1.5F, .duration = 2}));
    EXPECT_EQ(value_of(speed), 4);
    wait(speed, 59.0F / 60);
    EXPECT_EQ(value_of(speed), 4);
    wait(speed, 1.0F / 60);
    EXPECT_EQ(value_of(speed), 3);
    wait(speed, 1, 50);
    EXPECT_EQ(value_of(speed), 2);
}

TEST(Modifier, OneWithANameReplacesItsNamesake) {
    Stat stat{.value = 10};
    for (int dose = 0; dose < 3; ++dose) {
        ASSERT_TRUE(modify(stat, {.name = "stim", .add = 20}));
    }
    EXPECT_EQ(value_of(stat), 30);
}

TEST(Modifier, AnyMixLeavesTheStatBitForBitAsItWas) {
    Random random{3};
    for (int round = 0; round < 200; ++round) {
        const float value = random.between(1, 99);
        Stat stat{.value = value};
        for (int i = 0; i < 12; ++i) {
            ASSERT_TRUE(modify(stat, {"", random.chance(0.5F) ? Aspect::max : Aspect::value, random.between(0, 3),
                                      random.between(-90, 90), random.between(0.01F, 1)}));
            wait(stat, 0.1F);
            ASSERT_TRUE(value_of(stat) >= 0 && value_of(stat) <= max_of(stat) && find_faults(stat).empty());
        }
        wait(stat, 1.1F);
        ASSERT_TRUE(stat.modifiers.empty());
        ASSERT_EQ(value_of(stat), value);
        ASSERT_EQ(max_of(stat), 100);
    }
}

TEST(Modifier, ABonusCanBeSpentAndItsEndCanEmptyTheStat) {
    Stat stat{.value = 10};
    ASSERT_TRUE(modify(stat, {.add = 30, .duration = 1}));
    Stat beaten = stat;
    EXPECT_EQ(*change(beaten, -40), Bound::empty);
    EXPECT_EQ(*change(stat, -25), Bound::none);
    EXPECT_EQ(value_of(stat), 15);
    EXPECT_EQ(wait(stat, 1), std::vector{Bound::empty});
    EXPECT_TRUE(find_faults(stat).empty());
}

TEST(Modifier, ARaisedMaximumTakesItsSurplusWithItAndALoweredOneShieldsNothing) {
    Stat raised;
    ASSERT_TRUE(modify(raised, {.aspect = Aspect::max, .add = 50, .duration = 1}) && change(raised, 45));
    EXPECT_EQ(value_of(raised), 145);
    wait(raised, 1);
    EXPECT_TRUE(value_of(raised) == 100 && find_faults(raised).empty());

    Stat lowered;
    ASSERT_TRUE(modify(lowered, {.aspect = Aspect::max, .times = 0.5F}) && change(lowered, -10));
    EXPECT_EQ(value_of(lowered), 40);
}

TEST(Modifier, CanHastenRegeneration) {
    Stat stat{.value = 0, .regen = 1};
    ASSERT_TRUE(modify(stat, {.aspect = Aspect::regen, .add = 9, .duration = 2}));
    wait(stat, 5);
    EXPECT_NEAR(value_of(stat), 23, 1e-2);
}

TEST(Stat, RefusesWhatIsNoAmount) {
    Stat stat;
    for (const float amount : {NAN, INFINITY, -1e30F}) {
        EXPECT_THAT(change(stat, amount).error().message, HasSubstr("must be a number within"));
        EXPECT_THAT(modify(stat, {.add = amount}).error().message, HasSubstr("\"add\" must be"));
    }
    EXPECT_TRUE(value_of(stat) == 100 && stat.modifiers.empty());
    EXPECT_EQ(find_faults(Stat{.min = 5, .max = 4}).at(0).message, "is 5, above the max of 4");
}

}  // namespace
}  // namespace enfilade::test
