#include "shell/governor.hpp"

#include <set>

#include <gtest/gtest.h>

namespace enfilade::test {
namespace {

/// The scales of the last of 600 frames, on a machine that takes a fixed time and a time for its pixels.
std::set<float> settled_scales(Governor& governor, double fixed, double fill) {
    std::set<float> scales;
    float scale = 1;
    for (int frame = 0; frame < 600; ++frame) {
        scale = governor.advance(fixed + (fill * scale * scale));
        if (frame >= 400) {
            scales.insert(scale);
        }
    }
    return scales;
}

TEST(Governor, SettlesOnTheSharpestPictureThatGivesTwentyTwoFramesASecond) {
    Governor governor;
    EXPECT_EQ(settled_scales(governor, 0.005, 0.011), std::set{1.0F});
    // 0.9 would take 50 ms, and 0.8 takes 42.
    const std::set<float> middling = settled_scales(governor, 0.01, 0.05);
    ASSERT_EQ(middling.size(), 1U);
    EXPECT_FLOAT_EQ(*middling.begin(), 0.8F);
    EXPECT_FLOAT_EQ(*settled_scales(governor, 0.1, 0.5).rbegin(), 0.7F);
    EXPECT_EQ(settled_scales(governor, 0.005, 0.011), std::set{1.0F});
}

}  // namespace
}  // namespace enfilade::test
