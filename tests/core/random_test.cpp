#include "enfilade/core/random.hpp"

#include <set>

#include <gtest/gtest.h>

namespace enfilade::test {
namespace {

TEST(Random, GivesThePublishedSplitMixSequence) {
    Random random{1234567};
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
    EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Random, ForksDoNotCollide) {
    std::set<std::uint64_t> firsts;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        for (std::uint64_t key = 0; key < 50; ++key) {
            firsts.insert(Random{seed}.fork(key).next());
            firsts.insert(Random{seed}.fork(std::to_string(key)).next());
        }
    }
    EXPECT_EQ(firsts.size(), 5000U);
}

TEST(Random, FillsEvenATinyConeEvenly) {
    Random random{7};
    int inner = 0;
    for (int i = 0; i < 20000; ++i) {
        const Vec3 direction = random.in_cone({0, 0, -1}, 1e-4F);
        const float off_axis = std::hypot(direction.x, direction.y);
        ASSERT_LE(off_axis, 1.0001e-4F);
        inner += off_axis < 0.5e-4F ? 1 : 0;
    }
    EXPECT_NEAR(inner, 5000, 250);  // half the radius holds a quarter of the area
}

TEST(Facing, YawTurnsLeftAndPitchLifts) {
    const Vec3 direction = forward(facing(90 * degree, 30 * degree));
    EXPECT_NEAR(direction.x, -0.8660254, 1e-6);
    EXPECT_NEAR(direction.y, 0.5, 1e-6);
    EXPECT_NEAR(yaw_of(direction), 90 * degree, 1e-6);
    EXPECT_NEAR(pitch_of(direction), 30 * degree, 1e-6);
}

}  // namespace
}  // namespace enfilade::test
