#include <gtest/gtest.h>

#include "enfilade/rules/turrets/controller.hpp"

namespace enfilade {
namespace {

constexpr float step = 1.0F / 60;

Vec3 toward(float yaw, float pitch = 0) {
    return Vec3(-std::sin(yaw * degree) * std::cos(pitch * degree), std::sin(pitch * degree),
                -std::cos(yaw * degree) * std::cos(pitch * degree)) *
           20.0F;
}

/// Watches one joint's angle from outside, and holds it to its stops, rate and acceleration.
struct Gauge {
    float angle = 0;
    float speed = 0;
    float travel = 0;
    int reversals = 0;
    float heading = 0;

    void read(const Slew& joint) {
        const float moved = std::remainder(joint.angle - angle, 2 * pi);
        ASSERT_TRUE(std::isfinite(moved));
        ASSERT_TRUE(joint.angle >= joint.min && joint.angle <= joint.max);
        ASSERT_LE(std::abs(moved), (joint.rate * step) + 1e-5F);
        ASSERT_LE(std::abs((moved / step) - speed), (joint.acceleration * step) + 1e-3F);
        if (std::abs(moved) > 1e-5F) {
            reversals += moved * heading < 0 ? 1 : 0;
            heading = moved;
        }
        angle = joint.angle;
        speed = moved / step;
        travel += std::abs(moved) / degree;
    }
};

struct Bench {
    AttitudeControl attitude;
    Gauge yaw;
    Gauge pitch;

    /// Follows a path, given as a place for each time, and returns the share of steps in which it was aligned.
    float track(float seconds, auto path) {
        const int steps = static_cast<int>(seconds / step);
        int aligned = 0;
        for (int i = 1; i <= steps; ++i) {
            const float time = static_cast<float>(i) * step;
            attitude.steer(GunLay{path(time), (path(time) - path(time - step)) / step}, step);
            yaw.read(attitude.yaw);
            pitch.read(attitude.pitch);
            aligned += attitude.is_aligned(path(time)) ? 1 : 0;
        }
        return static_cast<float>(aligned) / static_cast<float>(steps);
    }

    /// Settles on a way, and starts counting afresh.
    void settle(Vec3 way) {
        track(4, [&](float /*time*/) { return way; });
        yaw = {yaw.angle};
        pitch = {pitch.angle};
    }
};

TEST(AttitudeControl, ArrivesAsSoonAsItsMotorAllowsWithoutOvershoot) {
    // 90 degrees at 120 a second, and 120 / 900 s more to start and stop: 0.883 s.
    Bench bench;
    bench.attitude.tolerance = 0.01F * degree;
    EXPECT_EQ(bench.track(0.84F, [](float /*time*/) { return toward(90, 20); }), 0);
    EXPECT_GT(bench.track(1, [](float /*time*/) { return toward(90, 20); }), 0.95F);
    EXPECT_NEAR(bench.yaw.travel, 90, 0.01);
    EXPECT_NEAR(bench.pitch.travel, 20, 0.01);
    EXPECT_EQ(bench.yaw.reversals + bench.pitch.reversals, 0);
}

TEST(AttitudeControl, DoesNotTrailACrossingTarget) {
    Bench bench;
    bench.attitude.tolerance = 0.05F * degree;
    bench.settle({-40, 0, -15});
    EXPECT_GT(bench.track(4, [](float time) { return Vec3(-40 + (20 * time), 0, -15); }), 0.99F);
    EXPECT_EQ(bench.yaw.reversals, 0);
}

TEST(AttitudeControl, FollowsATargetThroughHalfATurnTheShortWay) {
    for (const float side : {1.0F, -1.0F}) {
        Bench bench;
        bench.settle(toward(160 * side));
        EXPECT_EQ(bench.track(2, [&](float time) { return toward((160 + (20 * time)) * side); }), 1);
        EXPECT_NEAR(bench.yaw.travel, 40, 0.5);
        EXPECT_EQ(bench.yaw.reversals, 0);
    }
}

TEST(AttitudeControl, TurnsOnceAndNoFasterForATargetThatPassesOverhead) {
    for (const float ceiling : {85.0F, 90.0F}) {
        for (const float aside : {0.0F, 1e-4F, 0.05F, -1.0F}) {
            Bench bench;
            bench.attitude.pitch.max = ceiling * degree;
            const auto path = [&](float time) { return Vec3(aside, 8, -40 + (20 * time)); };
            bench.settle(path(0));
            bench.track(5, path);
            EXPECT_TRUE(bench.attitude.is_aligned(path(5))) << aside;
            EXPECT_LT(bench.yaw.travel, 182) << aside;
            EXPECT_LE(bench.yaw.reversals, 1) << aside;
            EXPECT_LE(bench.pitch.reversals, 1) << aside;
        }
    }
}

TEST(AttitudeControl, DoesNotSpinUnderATargetThatHoversAboveIt) {
    Bench bench;
    bench.attitude.pitch.max = 90 * degree;
    bench.settle({0, 10, 0});
    EXPECT_EQ(
        bench.track(3, [](float time) { return Vec3(0.01F * std::sin(time * 9), 10, 0.01F * std::cos(time * 7)); }), 1);
    EXPECT_EQ(bench.yaw.travel, 0);
}

TEST(AttitudeControl, RestsAtItsStopWhileATargetGoesRoundBehind) {
    Bench bench;
    bench.attitude.yaw.min = -60 * degree;
    bench.attitude.yaw.max = 60 * degree;
    bench.track(4.9F, [](float time) { return toward(60 * time); });
    EXPECT_NEAR(bench.attitude.yaw.angle / degree, 60, 0.01);
    EXPECT_NEAR(bench.yaw.travel, 60, 0.01);
    EXPECT_FALSE(bench.attitude.reaches(toward(62)));
    EXPECT_FALSE(bench.attitude.reaches(toward(0, -32)));
    EXPECT_TRUE(bench.attitude.reaches(toward(-59, 84)));
}

TEST(AttitudeControl, GoesTheLongWayRoundRatherThanThroughItsStops) {
    Bench bench;
    bench.attitude.yaw.min = -170 * degree;
    bench.attitude.yaw.max = 170 * degree;
    bench.settle(toward(160));
    bench.track(4, [](float /*time*/) { return toward(-160); });
    EXPECT_NEAR(bench.yaw.travel, 320, 0.05);
}

TEST(AttitudeControl, AnArcMaySpanHalfATurn) {
    Bench bench{.attitude = {.yaw = {.min = 120 * degree, .max = 240 * degree, .angle = 120 * degree}},
                .yaw = {120 * degree}};
    bench.track(2, [](float /*time*/) { return toward(-150); });
    EXPECT_NEAR(bench.attitude.yaw.angle / degree, 210, 0.01);
    EXPECT_FALSE(bench.attitude.reaches(toward(0)));
}

TEST(AttitudeControl, StaysStillForWhatIsNoDirection) {
    Bench bench;
    for (const float bad : {0.0F, std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
        EXPECT_EQ(bench.track(0.2F, [&](float /*time*/) { return Vec3(bad); }), 0);
    }
    EXPECT_EQ(bench.yaw.travel + bench.pitch.travel, 0);
}

TEST(Controller, HoldsFireUntilAlignedSpunUpAndLoaded) {
    const auto first_shot = [](Vec3 way, std::optional<Rotor> rotor, float loading) {
        AttitudeControl attitude;
        Autoloader loader{.belt = {{AmmoId{0}}}, .loading = loading};
        int steps = 1;
        while (steps < 600 && !work_turret(attitude, loader, rotor ? &*rotor : nullptr, GunLay{way}, step)) {
            ++steps;
        }
        return static_cast<float>(steps) * step;
    };
    EXPECT_NEAR(first_shot(toward(0), {}, 0), step, 1e-4);
    // It is within a degree 0.047 s before it stops.
    EXPECT_NEAR(first_shot(toward(90), {}, 0), 0.836, 0.02);
    EXPECT_NEAR(first_shot(toward(90), Rotor{.time = 1.5F}, 0), 1.5, 0.02);
    EXPECT_NEAR(first_shot(toward(90), Rotor{.time = 1.5F}, 2), 2, 0.02);
    EXPECT_NEAR(first_shot(toward(0, -60), {}, 0), 10, 0.02);
}

TEST(Rotor, CoastsDownAndIsSoonerReadyAgain) {
    Rotor rotor{.time = 1, .coast = 2, .spin = 1};
    rotor.advance(false, 0.5F);
    EXPECT_FALSE(rotor.is_ready());
    EXPECT_FLOAT_EQ(rotor.spin, 0.75F);
    rotor.advance(true, 0.25F);
    EXPECT_TRUE(rotor.is_ready());
}

}  // namespace
}  // namespace enfilade
