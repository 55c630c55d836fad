#include "enfilade/rules/weapons/gun.hpp"

#include <gtest/gtest.h>

#include "enfilade/rules/weapons/handling.hpp"

namespace enfilade::test {
namespace {

/// Adds up what happens in a number of steps.
GunReport hold(Gun& gun, const GunAction& action, const GunInput& input, int steps, float step = 1.0F / 60) {
    GunReport total;
    for (int i = 0; i < steps; ++i) {
        const GunReport report = work_gun(gun, action, input, step);
        total.shots += report.shots;
        total.loaded += report.loaded;
        total.dry = total.dry || report.dry;
        total.ended_loading = total.ended_loading || report.ended_loading;
    }
    return total;
}

constexpr GunInput pulled{.trigger = true};

TEST(Gun, KeepsItsRateForAMinuteAtAnyTimeStep) {
    for (const int per_minute : {700, 61, 6000}) {
        for (const int steps_per_second : {30, 60, 144}) {
            const GunAction action{
                .modes = {FireMode::automatic}, .rate = static_cast<float>(per_minute) / 60, .magazine = 10000};
            Gun gun;
            const int shots =
                hold(gun, action, pulled, 60 * steps_per_second, 1.0F / static_cast<float>(steps_per_second)).shots;
            // The minute's last step is not followed by another, in which the shots that are due would leave.
            EXPECT_NEAR(shots, per_minute, std::max(1, per_minute / 60 / steps_per_second)) << steps_per_second;
        }
    }
}

TEST(Gun, RestingSavesUpNoShots) {
    const GunAction action{.modes = {FireMode::automatic}, .rate = 10};
    Gun gun;
    hold(gun, action, {}, 600);
    EXPECT_EQ(hold(gun, action, pulled, 6).shots, 1);
}

TEST(Gun, SingleFiresOnceAPullAndNoFasterThanItsRate) {
    const GunAction action{.rate = 2};
    Gun gun;
    EXPECT_EQ(hold(gun, action, pulled, 120).shots, 1);
    int shots = 0;
    for (int tap = 0; tap < 60; ++tap) {
        shots += hold(gun, action, {}, 1).shots + hold(gun, action, pulled, 1).shots;
    }
    EXPECT_EQ(shots, 4);
}

TEST(Gun, ABurstFinishesAfterATapButNotPastTheLastRound) {
    const GunAction action{.modes = {FireMode::burst}, .rate = 10, .burst = 3, .magazine = 5};
    Gun gun;
    EXPECT_EQ(hold(gun, action, pulled, 1).shots + hold(gun, action, {}, 60).shots, 3);
    EXPECT_EQ(hold(gun, action, pulled, 60).shots, 2);
    hold(gun, action, {.reload = true}, 1);
    EXPECT_EQ(hold(gun, action, {}, 200).shots, 0);
}

TEST(Gun, AReloadTakesItsTimeAndOnlyTheRoundsThereAre) {
    const GunAction action{.magazine = 10, .reload = 2};
    Gun gun{.spent = 8};
    EXPECT_EQ(hold(gun, action, {.trigger = true, .reload = true, .spare = 5}, 119).shots, 0);
    EXPECT_EQ(rounds_in(gun, action), 2);
    EXPECT_EQ(hold(gun, action, {.spare = 5}, 1).loaded, 5);
    EXPECT_EQ(rounds_in(gun, action), 7);
}

TEST(Gun, AnEmptyGunClicksAndLoadsIfItCan) {
    const GunAction action{.magazine = 3, .reload = 1};
    Gun gun{.spent = 3};
    EXPECT_TRUE(hold(gun, action, {.trigger = true, .spare = 0}, 1).dry);
    EXPECT_FALSE(hold(gun, action, {.trigger = true, .spare = 0}, 100).dry);
    hold(gun, action, {}, 1);
    EXPECT_EQ(hold(gun, action, pulled, 60).loaded, 3);
}

TEST(Gun, ShellsGoInOneByOneUntilItIsFired) {
    const GunAction action{.magazine = 6, .reload = 0.5F, .one_by_one = true};
    Gun gun{.spent = 6};
    EXPECT_EQ(hold(gun, action, {.reload = true}, 65).loaded, 2);
    const GunReport report = hold(gun, action, pulled, 100);
    EXPECT_TRUE(report.shots == 1 && report.loaded == 0 && report.ended_loading);
    EXPECT_EQ(rounds_in(gun, action), 1);
}

TEST(Gun, ModesGoRound) {
    const GunAction action{.modes = {FireMode::automatic, FireMode::single}};
    Gun gun{.mode = FireMode::burst};
    EXPECT_EQ(mode_of(gun, action), FireMode::automatic);
    select_next_mode(gun, action);
    EXPECT_EQ(mode_of(gun, action), FireMode::single);
    select_next_mode(gun, action);
    EXPECT_EQ(mode_of(gun, action), FireMode::automatic);
}

TEST(Recoil, HalvesInItsRecoveryTimeAndThenComesBackExactly) {
    const Handling handling{.recoil = 10 * degree, .recovery = 0.1F};
    Recoil recoil;
    Random random{3};
    add_recoil(recoil, handling, random);
    EXPECT_GT(spread_of(handling, recoil, 1, 0), handling.aimed_spread);
    recover(recoil, handling, 0.1F);
    EXPECT_NEAR(recoil.kick.y, 5 * degree, 0.05F * degree);
    recover(recoil, handling, 2);
    EXPECT_EQ(recoil.kick, Vec2(0));
    EXPECT_EQ(spread_of(handling, recoil, 1, 0), handling.aimed_spread);
}

}  // namespace
}  // namespace enfilade::test
