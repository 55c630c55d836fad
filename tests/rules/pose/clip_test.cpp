#include "enfilade/rules/pose/clip.hpp"

#include <gtest/gtest.h>

namespace enfilade::test {
namespace {

using enum BoneTrack::Channel;
using enum BoneTrack::Curve;

Transform sampled(const BoneTrack& track, float seconds) {
    std::array<Transform, 1> pose;
    sample({.tracks = {track}}, seconds, pose);
    return pose[0];
}

TEST(Clip, HoldsItsEndsAndStepsOrRunsStraightBetweenKeys) {
    BoneTrack track{0, position, linear, {1, 3}, {{2, 0, 0, 0}, {6, 0, 0, 0}}};
    EXPECT_EQ(sampled(track, 0).position.x, 2);
    EXPECT_EQ(sampled(track, 1.5F).position.x, 3);
    EXPECT_EQ(sampled(track, 9).position.x, 6);
    track.curve = step;
    EXPECT_EQ(sampled(track, 2.99F).position.x, 2);
    EXPECT_EQ(sampled(track, 3).position.x, 6);
}

TEST(Clip, ACubicCurveWithTheSlopesOfTCubedIsTCubed) {
    const auto x = [](float value) { return glm::vec4(value, 0, 0, 0); };
    const BoneTrack track{0, position, cubic, {1, 3}, {x(99), x(1), x(3), x(27), x(27), x(99)}};
    for (const float t : {1.25F, 2.0F, 2.9F}) {
        EXPECT_NEAR(sampled(track, t).position.x, t * t * t, 1e-4);
    }
}

TEST(Clip, TurnsAtAnEvenPaceTheShorterWayRound) {
    // The second key is 120 degrees about Y, written the long way round.
    const BoneTrack track{0, rotation, linear, {0, 1}, {{0, 0, 0, 1}, {0, -std::sqrt(0.75F), 0, -0.5F}}};
    EXPECT_NEAR(yaw_of(forward(sampled(track, 0.25F).rotation)), 30 * degree, 1e-5);
}

TEST(Clip, InAMirrorTurnsTheOtherWay) {
    BoneTrack track{0, rotation, linear, {0}, {{0, std::sin(0.2F), 0, std::cos(0.2F)}}};
    reframe(track, glm::mat3(Transform{.scale = {-3, 3, 3}}.matrix()));
    EXPECT_NEAR(yaw_of(forward(sampled(track, 0).rotation)), -0.4, 1e-5);
}

TEST(Skeleton, ABoneTurnsInTheBodysAxesAndScalesInItsOwn) {
    const std::array<Bone, 2> bones{{{"arm", no_index, Transform{{0, 2, 0}}.matrix()},
                                     {"hand", 0, Transform{{0, 1, 0}, facing(0, 0, pi / 2)}.matrix()}}};
    const std::array<Transform, 2> pose{{{.rotation = facing(0, pi / 2)}, {.scale = {3, 1, 1}}}};
    std::array<glm::mat4, 2> matrices{};
    matrices_of(bones, pose, matrices);
    EXPECT_LT(glm::distance(Vec3(matrices[1] * glm::vec4(0, 0.9F, 0, 1)), Vec3(0, 2, -1.3F)), 1e-5);
}

}  // namespace
}  // namespace enfilade::test
