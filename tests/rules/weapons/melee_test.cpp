#include "enfilade/rules/weapons/melee.hpp"

#include <gmock/gmock.h>

#include "enfilade/rules/weapons/gun.hpp"

namespace enfilade::test {
namespace {

TEST(Melee, EachSwingLandsOnceAfterItsWindUpAtAnyTimeStep) {
    const Melee club{.wind_up = 0.3F, .recovery = 0.7F};
    for (const int rate : {10, 60, 250}) {
        Swing swing;
        std::vector<int> blows;
        for (int step = 1; step <= 3 * rate; ++step) {
            if (work_swing(swing, club, true, 1.0F / static_cast<float>(rate)).landed) {
                blows.push_back(step * 10 / rate);
                EXPECT_NEAR(progress_of(swing, club), 0.5, 1e-3);
            }
        }
        EXPECT_THAT(blows, testing::ElementsAre(3, 13, 23)) << rate;
    }
}

TEST(Melee, ASwingRunsToItsEndUnwantedAndEvenInOneLongStep) {
    Swing swing;
    EXPECT_FALSE(work_swing(swing, {}, false, 0.1F).began);
    EXPECT_TRUE(work_swing(swing, {}, true, 0.1F).began);
    EXPECT_TRUE(work_swing(swing, {}, false, 5).landed);
    EXPECT_FALSE(swing.elapsed);
}

/// The steps of a tenth of a second in which it fires, with the trigger down wherever the pattern has a `#`.
std::vector<int> shots_for(const GunAction& action, std::string_view pattern, int affordable = 100) {
    Gun gun;
    std::vector<int> steps;
    for (int step = 0; step < std::ssize(pattern); ++step) {
        const int shots =
            work_gun(gun, action, {.trigger = pattern[step] == '#', .affordable = affordable}, 0.1F).shots;
        steps.insert(steps.end(), shots, step);
        affordable -= shots;
    }
    return steps;
}

TEST(WindUp, ABowIsLoosedOnlyFromFullDraw) {
    const GunAction bow{.wind_up = 0.5F, .on_release = true};
    EXPECT_THAT(shots_for(bow, "###.......###......."), testing::IsEmpty());
    EXPECT_THAT(shots_for(bow, "############........"), testing::ElementsAre(12));
}

TEST(WindUp, ASpellGoesOffByItselfAndOnlyWhileItCanBePaidFor) {
    const GunAction staff{.magazine = 1, .wind_up = 0.3F, .endless = true};
    EXPECT_THAT(shots_for(staff, "#....#....#....#...."), testing::ElementsAre(2, 7, 12, 17));
    EXPECT_THAT(shots_for(staff, "#....#....#....#....", 2), testing::ElementsAre(2, 7));
}

}  // namespace
}  // namespace enfilade::test
