#include "enfilade/rules/vitals/vitals.hpp"

#include <gmock/gmock.h>

namespace enfilade {
namespace {

using enum Vitality;

/// The milliseconds at which the light goes on and off, from dark.
std::vector<int> switchings(const Vitals& vitals, Vitality vitality, int milliseconds, double from = 0) {
    std::vector<int> found;
    for (int at = 0; at < milliseconds; ++at) {
        if ((glow_at(vitals, vitality, from + ((at + 0.5) / 1000)) == 1) == (found.size() % 2 == 0)) {
            found.push_back(at);
        }
    }
    return found;
}

TEST(Vitals, EightyIsFineAndThirtyIsDangerWithCautionBetween) {
    const Vitals vitals;
    EXPECT_EQ(vitality_at(vitals, 100), fine);
    EXPECT_EQ(vitality_at(vitals, 80), fine);
    EXPECT_EQ(vitality_at(vitals, 79.9F), caution);
    EXPECT_EQ(vitality_at(vitals, 30.1F), caution);
    EXPECT_EQ(vitality_at(vitals, 30), danger);
    EXPECT_EQ(vitality_at(vitals, 0), danger);
}

TEST(Vitals, FineIsSteadyAndTheOthersBlinkInGroupsOfTheirOwn) {
    EXPECT_THAT(switchings({}, fine, 9000), testing::ElementsAre(0));
    EXPECT_THAT(switchings({}, caution, 6000), testing::ElementsAre(0, 350, 700, 1050, 3050, 3400, 3750, 4100));
    EXPECT_THAT(switchings({}, danger, 2300),
                testing::ElementsAre(0, 120, 240, 360, 480, 600, 720, 840, 2040, 2160, 2280));
}

TEST(Vitals, AGroupKeepsItsTimingAfterDaysAndBeforeTheClockBegan) {
    const Vitals vitals{.caution = {.blinks = 3, .lit = 0.25F, .gap = 0.5F, .pause = 2.25F}};
    for (const double from : {0.0, 4e5, -8.0}) {
        EXPECT_THAT(switchings(vitals, caution, 4100, from), testing::ElementsAre(0, 250, 750, 1000, 1500, 1750, 4000));
    }
}

TEST(Vitals, SoftenedAGroupIsOneSlowSwell) {
    EXPECT_EQ(soft_glow_at({}, fine, 1.3), 1);
    EXPECT_NEAR(soft_glow_at({}, caution, 1.525), 0, 1e-4);
    EXPECT_NEAR(soft_glow_at({}, caution, 3.05), 1, 1e-4);
    EXPECT_NEAR(soft_glow_at({}, danger, 1.02), 0, 1e-4);
    for (int frame = 0; frame < 300; ++frame) {
        EXPECT_NEAR(soft_glow_at({}, danger, frame / 60.0), soft_glow_at({}, danger, (frame + 1) / 60.0), 0.03);
    }
}

TEST(Vitals, AMinuteOfTraceHasAsManySpikesAsTheHeartRate) {
    for (const auto& [vitality, rate] : {std::pair(fine, 64), std::pair(caution, 104), std::pair(danger, 152)}) {
        int spikes = 0;
        float last = 0;
        for (int at = 0; at < 60'000; ++at) {
            const float height = ecg_at({}, vitality, at / 1000.0);
            ASSERT_TRUE(height >= -0.5F && height <= 1) << height;
            spikes += height > 0.35F && last <= 0.35F ? 1 : 0;
            last = height;
        }
        EXPECT_EQ(spikes, rate);
    }
}

}  // namespace
}  // namespace enfilade
