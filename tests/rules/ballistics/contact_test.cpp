#include <gmock/gmock.h>

#include "rules/ballistics/gallery.hpp"

namespace enfilade::test {
namespace {

using enum Impact;
using testing::ElementsAre;

const SurfaceId wood = Gallery::surface(SurfacePreset::wood);
const SurfaceId steel = Gallery::surface(SurfacePreset::steel);
constexpr Resistance mirror{.ricochets = true, .ricochet_loss = 0};

std::vector<Impact> outcomes(const std::vector<Strike>& strikes) {
    std::vector<Impact> all(strikes.size());
    std::ranges::transform(strikes, all.begin(), &Strike::outcome);
    return all;
}

float lost_in(const Strike& strike) {
    return strike.energy_before - strike.energy_after;
}

TEST(Contact, AFastRoundNeverMissesAThinPlateWhereverInTheStepItArrives) {
    for (const float start : {0.0F, -1000.0F}) {
        std::optional<Strike> first;
        for (int phase = 0; phase <= 200; ++phase) {
            Gallery gallery(fast_round());
            gallery.add({0, 0, start - 40}, 0.001, Gallery::surface(SurfacePreset::light_steel));
            gallery.add({0, 0, start - 60}, 1, {});
            gallery.fire({0, 0, start});
            gallery.step(static_cast<float>(phase) / 200 / 60);
            const std::vector<Strike> strikes = gallery.finish();
            ASSERT_THAT(outcomes(strikes), ElementsAre(pierce, stop));
            first = first.value_or(strikes[1]);
            EXPECT_NEAR(lost_in(strikes[0]), 200, 7);
            EXPECT_NEAR(strikes[1].energy_before, first->energy_before, 0.1);
            EXPECT_LT(glm::distance(strikes[1].point, first->point), 0.001F);
        }
    }
}

TEST(Contact, AThinPlateThatMovesTowardTheShooterIsHitOnce) {
    for (int phase = 0; phase < 300; ++phase) {
        Gallery gallery(fast_round());
        gallery.add({0, 0, -30 - static_cast<float>(phase) / 20}, 0.001, Gallery::surface(SurfacePreset::metal));
        gallery.fire();
        std::size_t strikes = 0;
        for (int step = 0; step < 8; ++step) {
            gallery.slabs[0].front.z += 30.0F / 60;
            gallery.step();
            strikes += gallery.stepper.strikes().size();
        }
        ASSERT_EQ(strikes, 1) << phase;
    }
}

TEST(Contact, SteelInOrBehindWoodStopsTheBullet) {
    for (const Vec3 origin : {Vec3(0), Vec3(700, 30, -1000)}) {
        for (const float behind : {0.0F, 0.0001F, 0.02F, 0.0499F, 0.05F, 0.0502F, 0.0505F, 0.051F}) {
            for (int degrees = 0; degrees <= 40; degrees += 4) {
                Gallery gallery(match_308());
                const Quat turn = facing(static_cast<float>(degrees) * degree);
                const Vec3 front = origin + Vec3(0, 0, -20);
                gallery.add(front + forward(turn) * behind, 0.001, steel, turn);
                gallery.add(front, 0.05, wood, turn);
                gallery.fire(origin);
                const std::vector<Strike> strikes = gallery.finish();
                ASSERT_FALSE(strikes.empty());
                EXPECT_EQ(strikes.back().outcome, stop) << behind << " m behind, at " << degrees;
                EXPECT_EQ(strikes.back().surface, steel) << behind << " m behind, at " << degrees;
            }
        }
    }
}

TEST(Contact, TheSecondWallOfOneConcaveThingIsHit) {
    Gallery gallery(match_308());
    gallery.add({0, 0, -10}, 0.0625, wood);
    gallery.add({0, 0, -10.0635F}, 0.02, wood).handle = 1;
    gallery.fire();
    const std::vector<Strike> strikes = gallery.finish();
    ASSERT_THAT(outcomes(strikes), ElementsAre(pierce, pierce));
    EXPECT_NEAR(lost_in(strikes[0]), 625, 0.5);
    EXPECT_NEAR(lost_in(strikes[1]), 200, 0.5);
}

TEST(Contact, OverlappingThingsCostTheirUnion) {
    Gallery gallery(match_308());
    gallery.add({0, 0, -10}, 0.1, wood);
    gallery.add({0, 0, -10.02F}, 0.01, wood);
    gallery.add({0, 0, -10.05F}, 0.1, wood);
    gallery.fire();
    const std::vector<Strike> strikes = gallery.finish();
    ASSERT_THAT(outcomes(strikes), ElementsAre(pierce, pierce, pierce));
    EXPECT_NEAR(strikes[0].energy_before - strikes[2].energy_after, 1500, 0.5);
}

TEST(Contact, ASlantLengthensTheWayThroughASolidAndAnOpenSheetAlike) {
    for (const double thickness : {0.02, 0.0}) {
        Gallery gallery(match_308());
        gallery.add({0, 0, -10}, thickness, wood, facing(60 * degree));
        gallery.fire();
        const std::vector<Strike> strikes = gallery.finish();
        ASSERT_THAT(outcomes(strikes), ElementsAre(pierce));
        EXPECT_NEAR(lost_in(strikes[0]), 400, 0.5);
        EXPECT_NEAR(glm::distance(*strikes[0].exit, strikes[0].point), 2 * thickness, 0.001);
        EXPECT_NEAR(glm::dot(strikes[0].normal, strikes[0].direction), -0.5, 1e-3);
    }
}

TEST(Contact, ABulletLeavesTurnedWithinTheSurfacesRange) {
    Gallery gallery(match_308());
    gallery.add({0, 0, -1}, 0.01,
                gallery.surface({.pierceable = true, .least_deflection = 0.1F, .most_deflection = 0.2F}));
    std::vector<float> angles;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        gallery.fire(Vec3(0), {0, 0, -1}, seed);
    }
    gallery.step();
    for (std::size_t row = 0; row < gallery.bullets.size(); ++row) {
        angles.push_back(std::acos(-glm::normalize(gallery.bullets.velocity(row)).z));
        EXPECT_NEAR(glm::length(gallery.bullets.position(row)), 13.25, 0.05) << "it flies the rest of the step";
    }
    EXPECT_NEAR(std::ranges::min(angles), 0.1, 0.005);
    EXPECT_NEAR(std::ranges::max(angles), 0.2, 0.005);
}

TEST(Contact, TheOrderIsPierceElseRicochetElseStop) {
    const auto outcome = [](Resistance resistance, float degrees_from_square) {
        Gallery gallery(match_308());
        gallery.add({0, 0, -1}, 0.01, gallery.surface(resistance), facing(degrees_from_square * degree));
        gallery.fire();
        return gallery.finish().at(0).outcome;
    };
    EXPECT_EQ(outcome({.pierceable = true, .ricochets = true}, 80), pierce);
    EXPECT_EQ(outcome({.pierceable = true, .pierce_energy = 3700, .ricochets = true}, 0), ricochet);
    EXPECT_EQ(outcome({.pierceable = true, .energy_loss = 370000, .ricochets = true}, 0), ricochet);
    EXPECT_EQ(outcome({.pierceable = true, .energy_loss = 350000, .ricochets = true}, 0), pierce);
    EXPECT_EQ(outcome({.ricochets = true, .ricochet_energy = 3700}, 80), stop);
    EXPECT_EQ(outcome({.ricochets = true, .steepest_ricochet = 20 * degree}, 71), ricochet);
    EXPECT_EQ(outcome({.ricochets = true, .steepest_ricochet = 20 * degree}, 69), stop);
    EXPECT_EQ(outcome({}, 80), stop);
}

TEST(Contact, AThingWithNoSurfaceOrAnUnlistedOneStopsTheBulletAndTakesItsMomentum) {
    for (const SurfaceId surface : {SurfaceId{}, SurfaceId{99}}) {
        Gallery gallery(match_308());
        gallery.add({0, 0, -0.01F}, 0, surface);
        gallery.fire();
        const std::vector<Strike> strikes = gallery.finish();
        ASSERT_THAT(outcomes(strikes), ElementsAre(stop));
        EXPECT_EQ(strikes[0].energy_after, 0);
        EXPECT_NEAR(strikes[0].impulse.z, -0.01134 * 800, 0.001);
    }
}

TEST(Contact, AShotFromRightAgainstAWallHurtsNothingBehindItOrBehindTheShooter) {
    for (const float gap : {0.0F, 1e-5F, 0.001F, 0.3F}) {
        Gallery gallery(match_308());
        gallery.add({0, 0, -gap}, 0.012, steel);
        gallery.add({0, 0, -1}, 0.3, wood);
        gallery.add({0, 0, 0.02F}, 0.01, wood);
        gallery.fire();
        const std::vector<Strike> strikes = gallery.finish();
        ASSERT_THAT(outcomes(strikes), ElementsAre(stop));
        EXPECT_EQ(strikes[0].handle, 1);
    }
}

TEST(Contact, TheShooterIsHitOnlyAfterARicochet) {
    Gallery gallery(match_308());
    gallery.add({0, 0, -0.1F}, 0.2, {}).handle = Gallery::shooter;
    gallery.add({0, 0, -5}, 0.1, gallery.surface(mirror));
    gallery.fire();
    const std::vector<Strike> strikes = gallery.finish();
    ASSERT_THAT(outcomes(strikes), ElementsAre(ricochet, stop));
    EXPECT_EQ(strikes[1].handle, Gallery::shooter);
    EXPECT_NEAR(strikes[1].distance, 9.7, 0.001);
}

TEST(Contact, BetweenTwoLosslessWallsTheStepEndsAndTheBulletExpires) {
    for (const float gap : {0.001F, 0.1F, 30.0F}) {
        for (const double thickness : {0.0, 0.001}) {
            Gallery gallery(fast_round());
            const SurfaceId lossless = gallery.surface(mirror);
            gallery.add({0, 0, -gap / 2}, thickness, lossless).half_size = 1e5;
            gallery.add({0, 0, gap / 2}, thickness, lossless, facing(pi)).half_size = 1e5;
            gallery.fire();
            while (gallery.bullets.size() > 0) {
                ASSERT_LE(std::abs(gallery.bullets.z[0]), gap / 2 + 1e-3F);
                gallery.step();
                ASSERT_LE(gallery.stepper.strikes().size(), most_contacts_per_step);
            }
        }
    }
}

TEST(Contact, NoBulletLeaksOutOfTheCornersOfAClosedRoomFarFromTheOrigin) {
    const Vec3 centre(1000, 50, -1000);
    const Quat room = facing(0.3F, 0.2F);
    Gallery gallery(fast_round());
    const SurfaceId wall = gallery.surface({.ricochets = true, .ricochet_loss = 0, .ricochet_spread = 0.5F});
    for (const Quat side :
         {facing(0), facing(pi / 2), facing(pi), facing(-pi / 2), facing(0, pi / 2), facing(0, -pi / 2)}) {
        gallery.add(centre + forward(room * side), 0, wall, room * side);
    }
    Random random{2};
    for (int i = 0; i < 150; ++i) {
        gallery.fire(centre, random.in_cone(glm::normalize(room * Vec3(1, 1, 1)), 0.001F), random.next());
    }
    const std::vector<Strike> strikes = gallery.finish();
    EXPECT_EQ(std::ranges::count(strikes, stop, &Strike::outcome), 150);
    for (const Strike& strike : strikes) {
        ASSERT_LT(glm::distance(strike.point, centre), 1.74F);
    }
}

TEST(Contact, EnergyNeverRisesInARandomHeapOfThings) {
    Random random{11};
    std::size_t total = 0;
    for (int trial = 0; trial < 150; ++trial) {
        Gallery gallery(match_308());
        gallery.surface(mirror);
        gallery.surface({.pierceable = true, .most_deflection = 1});
        for (int i = 0; i < 12; ++i) {
            gallery
                .add(random.in_cone({0, 0, -1}, 1) * random.between(0.2F, 1),
                     random.below(4) == 0 ? 0 : random.unit() / 20,
                     {static_cast<std::uint32_t>(random.below(gallery.surfaces.size()))},
                     facing(random.between(-pi, pi), random.between(-1, 1)))
                .half_size = 1;
        }
        gallery.fire(Vec3(0), {0, 0, -1}, random.next());
        gallery.step();
        float energy = gallery.ammo[0].energy_at(800);
        float height = 0;
        for (const Strike& strike : gallery.stepper.strikes()) {
            const float from_falling = match_308().mass * gravity * std::max(height - strike.point.y, 0.0F);
            ASSERT_LE(strike.energy_before, energy + from_falling);
            ASSERT_LE(strike.energy_after, strike.energy_before);
            energy = strike.energy_after;
            height = strike.point.y;
            ++total;
        }
        EXPECT_TRUE(find_faults(gallery.bullets).empty());
    }
    EXPECT_GT(total, 400);
}

}  // namespace
}  // namespace enfilade::test
