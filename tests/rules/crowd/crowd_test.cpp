#include "enfilade/rules/crowd/crowd.hpp"

#include <gtest/gtest.h>

namespace enfilade {
namespace {

/// A host with open ground, on which each member makes straight for a goal.
struct Plaza {
    void add(Vec2 from, Vec2 to, float radius = 0.3F) {
        members.push_back({.position = {from.x, 0, from.y}, .radius = radius});
        goals.push_back(to);
    }
    void add_post(Vec2 place) {
        add(place, place);
        members.back().fixed = true;
    }
    Vec2 place(std::size_t i) const { return {members[i].position.x, members[i].position.z}; }

    void step(float seconds) {
        for (std::size_t i = 0; i < members.size(); ++i) {
            const float distance = glm::distance(goals[i], place(i));
            members[i].remaining = distance;
            members[i].wanted = distance > 0.2F ? (goals[i] - place(i)) * (speed / distance) : Vec2(0);
        }
        crowd.gather(members);
        for (std::size_t i = 0; i < members.size(); ++i) {
            const CrowdStep stride = crowd.stride(i, seconds);
            members[i].position += Vec3(stride.step.x, 0, stride.step.y);
            members[i].velocity = stride.step / seconds;
            members[i].footwork = stride.footwork;
            for (std::size_t j = 0; j < i; ++j) {
                const float gap =
                    glm::distance(members[i].position, members[j].position) - members[i].radius - members[j].radius;
                least_gap = std::min(least_gap, gap);
            }
        }
    }
    void run(float seconds, float rate = 60) {
        for (int i = 0; i < static_cast<int>(seconds * rate); ++i) {
            step(1 / rate);
        }
    }
    std::size_t astray() const {
        std::size_t count = 0;
        for (std::size_t i = 0; i < members.size(); ++i) {
            count += glm::distance(place(i), goals[i]) > 0.3F ? 1 : 0;
        }
        return count;
    }

    float speed = 1.5F;
    std::vector<CrowdMember> members;
    std::vector<Vec2> goals;
    Crowd crowd;
    float least_gap = 100;
};

TEST(Crowd, OneAloneGoesStraightAtItsSpeed) {
    Plaza plaza;
    plaza.add({0, 0}, {100, 0});
    plaza.run(4);
    EXPECT_NEAR(plaza.place(0).x, 6, 0.1F);
    EXPECT_EQ(plaza.place(0).y, 0);
}

TEST(Crowd, TwoExactlyHeadOnKeepRightAndDoNotTouchAtAnyPaceOrStep) {
    for (const float speed : {1.0F, 5.0F}) {
        for (const float rate : {30.0F, 144.0F}) {
            Plaza plaza{speed};
            plaza.add({0, 5}, {0, -5});
            plaza.add({0, -5}, {0, 5});
            plaza.run(0.2F + (5 / speed), rate);
            EXPECT_GT(plaza.place(0).x, 0.2F);
            plaza.run(0.6F + (5 / speed), rate);
            EXPECT_EQ(plaza.astray(), 0);
            EXPECT_GT(plaza.least_gap, -0.02F) << speed << " m/s at " << rate << " Hz";
        }
    }
}

TEST(Crowd, ARingCrossesThroughItsMiddle) {
    Plaza plaza;
    for (int i = 0; i < 20; ++i) {
        const Vec2 place =
            5.0F * Vec2(std::cos(pi * static_cast<float>(i) / 10), std::sin(pi * static_cast<float>(i) / 10));
        plaza.add(place, -place);
    }
    plaza.run(14);
    EXPECT_EQ(plaza.astray(), 0);
    EXPECT_GT(plaza.least_gap, -0.15F);
}

TEST(Crowd, TwoBlocksPassThroughEachOther) {
    Plaza plaza;
    for (int x = 0; x < 5; ++x) {
        for (int z = 0; z < 5; ++z) {
            plaza.add(Vec2(x, z), Vec2(x + 14, z));
            plaza.add(Vec2(x + 7, z), Vec2(x - 7, z));
        }
    }
    plaza.run(16);
    EXPECT_EQ(plaza.astray(), 0);
    EXPECT_GT(plaza.least_gap, -0.15F);
}

TEST(Crowd, ARowThatStandsFastIsWalkedRound) {
    Plaza plaza;
    plaza.add({0, 4}, {0, -4});
    for (int i = -3; i <= 3; ++i) {
        plaza.add_post({0.7F * static_cast<float>(i), 0});
    }
    plaza.run(10);
    EXPECT_EQ(plaza.astray(), 0);
    EXPECT_GT(plaza.least_gap, -0.02F);
}

TEST(Crowd, ThoseOnOneSpotStepApart) {
    Plaza plaza{0};
    for (int i = 0; i < 6; ++i) {
        plaza.add({1, 1}, {1, 1});
    }
    plaza.run(2);
    plaza.least_gap = 1;
    plaza.run(0.1F);
    EXPECT_GT(plaza.least_gap, -0.02F);
}

TEST(Crowd, ThoseOnAnotherFloorOrFarAwayAreNotInTheWay) {
    Plaza plaza;
    plaza.add({0, 3}, {0, -3});
    plaza.add_post({0, 0});
    plaza.members[1].position.y = 3;
    plaza.add_post({1e9F, -1e9F});
    plaza.run(2);
    EXPECT_EQ(plaza.place(0).x, 0);
}

TEST(Crowd, TheSmallGiveWayToTheLarge) {
    Plaza plaza;
    plaza.add({0, 5}, {0, -5}, 1.2F);
    plaza.add({0, -2}, {0, 5});
    plaza.run(3);
    EXPECT_GT(std::abs(plaza.place(1).x), 2 * std::abs(plaza.place(0).x));
}

}  // namespace
}  // namespace enfilade
