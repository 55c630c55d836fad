#include "enfilade/rules/ballistics/solvers.hpp"

#include <gmock/gmock.h>

#include "rules/ballistics/gallery.hpp"
#ifdef ENFILADE_READS_JSON
#include "support/trajectories.hpp"
#endif

namespace enfilade::test {
namespace {

std::vector<CardRow> zeroed_card(const Flight& flight, CardSetup setup, float zero, const std::vector<float>& ranges) {
    const Projectile projectile = *Projectile::from(flight);
    setup.elevation = *zero_elevation(projectile, setup.air, setup.sight_height, zero);
    return *range_card(projectile, setup, ranges);
}

// The figures in the next three tests were computed by py-ballisticcalc 2.3.0, with steps of 0.1 ms.

TEST(RangeCard, MatchesAnotherCalculatorForARifleWithSpinDrift) {
    const auto rows = zeroed_card(match_308(), {.sight_height = 0.05F, .twist = 0.254F}, 100, {1000, 0, 100});
    EXPECT_NEAR(rows[0].drop, -13.8794, 0.023);
    EXPECT_NEAR(rows[0].windage, 0.4197, 0.002);
    EXPECT_NEAR(rows[0].speed, 317.12, 0.3);
    EXPECT_NEAR(rows[0].time, 2.0340, 0.001);
    EXPECT_NEAR(rows[0].energy, 570.2, 1.1);
    EXPECT_FLOAT_EQ(rows[1].drop, -0.05F);
    EXPECT_EQ(rows[1].time, 0);
    EXPECT_NEAR(rows[2].drop, 0, 1e-4);
}

TEST(RangeCard, MatchesAnotherCalculatorUphill) {
    EXPECT_NEAR(zeroed_card(match_308(), {.look_angle = 30 * degree}, 100, {1000})[0].drop, -12.3792, 0.023);
}

TEST(RangeCard, MatchesAnotherCalculatorForAPistol) {
    const CardRow row = zeroed_card(pistol_round(), {.sight_height = 0.015F}, 25, {200})[0];
    EXPECT_NEAR(row.drop, -1.6803, 0.007);
    EXPECT_NEAR(row.speed, 263.24, 0.26);
}

TEST(RangeCard, ALeftHandedTwistDriftsLeft) {
    EXPECT_NEAR(zeroed_card(match_308(), {.twist = -0.254F}, 100, {1000})[0].windage, -0.4197, 0.002);
}

TEST(RangeCard, ACrosswindMovesTheBulletByItsSpeedTimesTheLag) {
    const CardRow row = zeroed_card(match_308(), {.wind = {0, 0, 5}}, 100, {600})[0];
    EXPECT_NEAR(row.windage, 5 * (row.time - 600.0 / 800), 0.001);
}

TEST(RangeCard, SaysHowFarTheBulletGetsWhenARangeIsOutOfReach) {
    const auto card = range_card(*Projectile::from(pistol_round()), {}, std::vector<float>{100, 5000});
    EXPECT_THAT(card.error().message, testing::HasSubstr("5000 m is out of this bullet's reach: it gets no farther"));
}

TEST(RangeCard, MatchesEveryReferenceTrajectory) {
#ifdef ENFILADE_READS_JSON
    SKIP_WITHOUT_REFERENCE();
    const std::vector<Choice> models = choices_of(DragModel{});
    for (const Trajectory& trajectory : reference_trajectories()) {
        const auto number = [&](const char* key) { return trajectory.input.at(key).get<float>(); };
        const auto model =
            std::ranges::find(models, trajectory.input.at("drag_model").get<std::string>(), &Choice::name);
        const Flight flight{static_cast<DragModel>(model - models.begin()),
                            number("bc"),
                            number("mass_kg"),
                            number("muzzle_velocity_mps"),
                            number("diameter_m"),
                            number("length_m")};
        const std::vector<float> wind = trajectory.input.at("wind_mps");
        const CardSetup setup{.sight_height = number("sight_height_m"),
                              .look_angle = number("look_angle_deg") * degree,
                              .twist = number("twist_m"),
                              .air = {number("temperature_c"), number("pressure_hpa") * 100, number("humidity")},
                              .wind = {wind[0], wind[1], wind[2]}};
        std::vector<float> ranges;
        for (const nlohmann::json& row : trajectory.rows) {
            ranges.push_back(row.at("range_m"));
        }
        nlohmann::json flown;
        for (const CardRow& row : zeroed_card(flight, setup, number("zero_range_m"), ranges)) {
            flown.push_back({{"range_m", row.range},
                             {"drop_m", row.drop},
                             {"windage_m", row.windage},
                             {"velocity_mps", row.speed},
                             {"time_s", row.time},
                             {"energy_j", row.energy}});
        }
        trajectory.expect_matched_by(flown);
    }
#else
    GTEST_SKIP() << "this build has no JSON reader";
#endif
}

TEST(Zero, MatchesTheParabolaWhenDragIsNothing) {
    const Flight stone{.drag = DragModel::custom, .bc = 1, .muzzle_velocity = 100, .drag_table = {{0, 0}, {1, 0}}};
    for (const float range : {10.0F, 500.0F, 1000.0F}) {
        EXPECT_NEAR(*zero_elevation(*Projectile::from(stone), {}, 0, range), std::asin(gravity * range / 1e4) / 2,
                    1e-4);
    }
    EXPECT_THAT(zero_elevation(*Projectile::from(stone), {}, 0, 1030).error().message, testing::HasSubstr("reach"));
}

TEST(Zero, FollowsAShareOfGravityAndNoWindMovesWhatHasNoDrag) {
    const Projectile bolt = *Projectile::from({.drag = DragModel::none, .muzzle_velocity = 30, .gravity = 0.25F});
    const Lead lead = *lead_target(bolt, {.weather = {.wind = {.velocity = {20, 0, 0}}}}, {.target = {0, 0, -100}});
    EXPECT_NEAR(pitch_of(lead.direction), std::asin(gravity / 4 * 100 / 900) / 2, 1e-4);
    EXPECT_NEAR(lead.direction.x, 0, 1e-6);
}

TEST(Zero, FailsBeyondTheBulletsReachOrAtNoRange) {
    const Projectile pistol = *Projectile::from(pistol_round());
    EXPECT_TRUE(zero_elevation(pistol, {}, 0.02F, 1500));
    EXPECT_EQ(zero_elevation(pistol, {}, 0.02F, 3000).error().message, "3000 m is out of this bullet's reach");
    EXPECT_FALSE(zero_elevation(pistol, {}, 0.02F, 0));
}

TEST(Lead, ABulletLaunchedAsSolvedMeetsAMovingTargetInGustyWind) {
    Random random{3};
    for (int trial = 0; trial < 40; ++trial) {
        Gallery gallery(match_308());
        gallery.conditions = {.weather = {.wind = {{4, 0, -2}, 3, 2}}, .seed = random.fork(1U), .time = 100};
        const Quat bearing = facing(random.between(-pi, pi), random.between(-0.5F, 0.5F));
        const Vec3 origin(random.between(-300, 300), random.between(0, 300), random.between(-300, 300));
        const LeadProblem problem{origin, origin + forward(bearing) * random.between(20, 1100),
                                  random.in_cone({0, 1, 0}, pi) * 15.0F, 0.254F};
        const Lead lead = *lead_target(gallery.ammo[0], gallery.conditions, problem);
        EXPECT_LT(glm::distance(lead.point, problem.target + problem.target_velocity * lead.time), 0.001F);

        gallery.fire(origin, lead.direction, 1, problem.twist);
        float left = lead.time;
        while (left > 0) {
            gallery.step(std::min(left, usual_time_step));
            left -= usual_time_step;
        }
        EXPECT_LT(glm::distance(gallery.bullets.position(0), lead.point), 0.005F) << trial;
    }
}

TEST(Lead, WorksStraightUpAndDown) {
    const Projectile rifle = *Projectile::from(match_308());
    EXPECT_GT(lead_target(rifle, {}, {.target = {0, 500, 0}, .twist = 0.254F})->direction.y, 0.9999F);
    EXPECT_LT(lead_target(rifle, {}, {.target = {0, -500, 0}, .twist = 0.254F})->direction.y, -0.9999F);
}

TEST(Lead, FailsForATargetThatOutrunsTheBulletOrIsAtTheMuzzle) {
    const Projectile pistol = *Projectile::from(pistol_round());
    EXPECT_THAT(lead_target(pistol, {}, {.target_velocity = {0, 0, -400}}).error().message,
                testing::HasSubstr("catch"));
    EXPECT_FALSE(lead_target(pistol, {}, {.target_velocity = {400, 0, 0}}));
    EXPECT_FALSE(lead_target(pistol, {}, {.target = Vec3(0)}));
}

}  // namespace
}  // namespace enfilade::test
