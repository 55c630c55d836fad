#include "enfilade/rules/pose/puppet.hpp"

#include <set>

#include <gmock/gmock.h>

#include "enfilade/core/random.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

constexpr float frame_time = 1.0F / 60;

/// A skeleton, its rig, and one body that it moves.
struct Creature {
    std::vector<Bone> bones;
    RigPlan plan{.root = "root"};
    Posture posture;
    std::optional<Puppet> puppet;

    [[nodiscard]] std::uint32_t index(std::string_view name) const {
        const auto found = std::ranges::find(bones, name, &Bone::name);
        return found == bones.end() ? no_index : static_cast<std::uint32_t>(found - bones.begin());
    }
    void add(const std::string& name, const std::string& parent, Vec3 pivot) {
        bones.push_back({name, index(parent), Transform{pivot}.matrix()});
    }
    BoneChain chain(const std::string& name, const std::string& parent, std::array<Vec3, 3> pivots, float phase) {
        add(name + "_0", parent, pivots[0]);
        add(name + "_1", name + "_0", pivots[1]);
        add(name, name + "_1", pivots[2]);
        return {{name + "_0", name + "_1", name}, phase};
    }

    [[nodiscard]] Result<Puppet> fit() const { return Puppet::from(plan, bones, {}); }
    void run(int frames, const Conduct& conduct = {}) {
        puppet = puppet ? puppet : *fit();
        for (int i = 0; i < frames; ++i) {
            puppet->advance(posture, conduct, frame_time);
        }
    }
    [[nodiscard]] std::vector<glm::mat4> frames() const {
        std::vector<glm::mat4> matrices;
        puppet->pose(posture, 0, matrices);
        for (std::size_t i = 0; i < bones.size(); ++i) {
            matrices[i] *= bones[i].frame;
        }
        return matrices;
    }
    [[nodiscard]] Vec3 at(std::string_view bone) const { return frames()[index(bone)][3]; }
};

Creature person() {
    Creature body;
    body.add("root", "", {0, 0.95F, 0});
    body.add("chest", "root", {0, 1.2F, 0});
    body.add("head", "chest", {0, 1.6F, 0});
    for (const auto& [side, x] : {std::pair<std::string, float>{"left", -1}, {"right", 1}}) {
        body.plan.legs.push_back(body.chain(
            side + "_foot", "root", {{{0.1F * x, 0.88F, 0}, {0.1F * x, 0.49F, 0}, {0.1F * x, 0.08F, 0}}}, (x + 1) / 4));
        body.plan.arms.push_back(body.chain(side + "_hand", "chest",
                                            {{{0.25F * x, 1.44F, 0}, {0.25F * x, 1.15F, 0}, {0.25F * x, 0.9F, 0}}},
                                            (1 - x) / 4));
    }
    body.plan.spine = {"chest"};
    body.plan.head = {"head"};
    body.plan.topples = true;
    const auto hand_at = [](float at, Vec3 to) {
        return PoseKey{.at = at, .reach = {{"right_hand", {to, unrotated}}}};
    };
    body.plan.states.aim = {.keys = {hand_at(0, {0.2F, 1.4F, -0.4F})}};
    body.plan.states.strike = {
        .keys = {hand_at(0, {0.3F, 1.8F, -0.1F}), hand_at(0.8F, {0.25F, 1.3F, -0.5F}), hand_at(1, {0.2F, 1, -0.2F})},
        .lands = 0.8F};
    body.plan.states.charge = {.keys = {hand_at(0, {0.5F, 1.2F, -0.2F})}};
    return body;
}

Creature beetle() {
    Creature body;
    body.add("root", "", {0, 0.4F, 0});
    for (int leg = 0; leg < 6; ++leg) {
        const float x = leg < 3 ? -1 : 1;
        const float z = 0.3F * static_cast<float>((leg % 3) - 1);
        body.plan.legs.push_back(body.chain("foot" + std::to_string(leg), "root",
                                            {{{0.2F * x, 0.4F, z}, {0.55F * x, 0.6F, z}, {0.7F * x, 0, z}}},
                                            0.5F * static_cast<float>(leg % 2)));
    }
    return body;
}

/// The share of frames in which a foot stands still on the ground that passes beneath the body.
float planted_share(Creature body, const std::string& foot, const Conduct& conduct) {
    body.run(90, conduct);
    int planted = 0;
    constexpr int frames = 240;
    for (int i = 0; i < frames; ++i) {
        const Vec3 before = body.at(foot);
        body.run(1, conduct);
        const Vec3 after = facing(conduct.spin * frame_time) * body.at(foot) + conduct.velocity * frame_time;
        planted += std::hypot(after.x - before.x, after.z - before.z) < 0.1F * frame_time ? 1 : 0;
        EXPECT_GT(after.y, body.bones[body.index(foot)].frame[3].y - 0.01);
    }
    return static_cast<float>(planted) / frames;
}

TEST(Gait, AFootStaysPlantedForHalfOfAWalkInAnyDirection) {
    for (const float heading : {0.0F, 40.0F, 90.0F, -135.0F, 180.0F}) {
        const Conduct walk{forward(facing(heading * degree)) * 1.2F};
        EXPECT_GT(planted_share(person(), "left_foot", walk), 0.45) << heading;
        EXPECT_GT(planted_share(beetle(), "foot4", {walk.velocity / 2.0F}), 0.45) << heading;
    }
}

TEST(Gait, ARunnerIsPlantedBrieflyAndTurningOnTheSpotTakesSteps) {
    EXPECT_THAT(planted_share(person(), "right_foot", {{0, 0, -5}}),
                testing::AllOf(testing::Gt(0.15), testing::Lt(0.4)));
    EXPECT_GT(planted_share(beetle(), "foot1", {.spin = 0.6F}), 0.4);
}

TEST(Gait, StoppingComesBackToTheVeryPoseOfRest) {
    Creature body = person();
    body.run(0);
    const std::vector<glm::mat4> rest = body.frames();
    body.run(50, {{2, 0, -3}});
    reel(body.posture, {1, 0, 0}, 1);
    EXPECT_NE(body.frames(), rest);
    body.run(120);
    EXPECT_EQ(body.frames(), rest);
}

TEST(Layers, AHandPointsAlongTheAimWhileTheLegsRunSideways) {
    Creature body = person();
    const Vec3 look = forward(facing(40 * degree, 25 * degree));
    const Conduct conduct{.velocity = {3, 0, -1}, .aiming = true, .look = look};
    body.run(60, conduct);
    for (int i = 0; i < 40; ++i) {
        body.run(1, conduct);
        EXPECT_LT(glm::distance(-Vec3(body.frames()[body.index("right_hand")][2]), look), 1e-3);
    }
    EXPECT_GT(planted_share(body, "left_foot", conduct), 0.2);
}

TEST(Layers, AnAimPlantsTheFeetWhereItSays) {
    Creature body = person();
    body.plan.states.aim = {
        .keys = {{.move = {{"root", {0, -0.1F, 0}}}, .reach = {{"left_foot", {{-0.2F, 0.08F, -0.3F}}}}}}};
    body.run(30, {.aiming = true});
    EXPECT_LT(glm::distance(body.at("left_foot"), Vec3(-0.2F, 0.08F, -0.3F)), 1e-3);
    EXPECT_LT(glm::distance(body.at("right_foot"), Vec3(0.1F, 0.08F, 0)), 1e-3);
}

TEST(Layers, ALegThatIsAlsoAnArmStepsUntilAStrikeLiftsIt) {
    Creature body = beetle();
    body.plan.arms = {body.plan.legs[0]};
    const Vec3 raised(-0.4F, 0.9F, -0.7F);
    body.plan.states.strike = {.keys = {{.reach = {{"foot0", {raised}}}}}};
    EXPECT_GT(planted_share(body, "foot0", {{0, 0, -0.6F}}), 0.45);
    for (const float speed : {0.0F, 0.6F}) {
        body.run(60, {{0, 0, -speed}});
        begin_act(body.posture, Act::strike, 1);
        body.run(30, {{0, 0, -speed}});
        EXPECT_LT(glm::distance(body.at("foot0"), raised), 0.1) << speed;
        EXPECT_LT(body.at("foot3").y, 0.1) << speed;
    }
    body.run(120);
    EXPECT_LT(glm::distance(body.at("foot0"), Vec3(-0.7F, 0, -0.3F)), 1e-3);
}

TEST(Layers, WhatHasNoLegsStaysDownWhenItStrikesFromACrawl) {
    Creature body;
    body.add("root", "", {0, 1.5F, 0});
    body.plan.states.strike = {.keys = {{.turn = {{"root", facing(0, 0.3F)}}}}};
    body.run(90, {.crawling = true});
    const float height = body.at("root").y;
    EXPECT_LT(height, 0.6);
    begin_act(body.posture, Act::strike, 1);
    body.run(30, {.crawling = true});
    EXPECT_NEAR(body.at("root").y, height, 1e-3);
}

TEST(Layers, AStrikeLandsHalfWayThroughHoweverLongItTakes) {
    for (const int frames : {20, 120}) {
        Creature body = person();
        begin_act(body.posture, Act::strike, static_cast<float>(frames) * frame_time);
        body.run(frames / 2);
        EXPECT_LT(glm::distance(body.at("right_hand"), Vec3(0.25F, 1.3F, -0.5F)), 1e-3);
        body.run(frames + 15);
        EXPECT_LT(glm::distance(body.at("right_hand"), Vec3(0.25F, 0.9F, 0)), 1e-3);
    }
}

TEST(Layers, NoChangeOfStateMakesAJointJump) {
    // In steps this short a cut would stand out from the fastest real motion, which is a straight knee starting to
    // bend.
    constexpr float step = 0.001F;
    Creature body = person();
    body.run(0);
    Random random{7};
    Conduct conduct;
    std::vector<glm::mat4> before = body.frames();
    for (int i = 0; i < 9000; ++i) {
        if (i % 330 == 0) {
            conduct = {.velocity = forward(facing(random.between(-pi, pi))) * (random.chance(0.7F) ? 2.0F : 0.0F),
                       .crawling = random.chance(0.1F),
                       .aiming = random.chance(0.5F),
                       .look = forward(facing(random.between(-1, 1), random.between(-1, 1)))};
            begin_act(body.posture, random.chance(0.5F) ? Act::strike : Act::charge, random.between(0.5F, 1));
        }
        if (i == 7500) {
            body.posture.fall = Downfall{2};
        }
        body.puppet->advance(body.posture, conduct, step);
        const std::vector<glm::mat4> after = body.frames();
        for (std::size_t bone = 0; bone < after.size(); ++bone) {
            const bool bends = body.bones[bone].name.ends_with("_1");
            ASSERT_LT(glm::distance(after[bone][3], before[bone][3]), bends ? 0.06 : 0.03)
                << body.bones[bone].name << " at " << i;
        }
        before = after;
    }
}

TEST(Layers, BetweenTwoStepsThePhaseGoesTheShortWayRound) {
    EXPECT_NEAR(between({.phase = 0.9F}, {.phase = 0.1F}, 0.25F).phase, 0.95, 1e-5);
}

TEST(Fall, EndsFlatTheWayItWasSentAndNeverGoesThroughTheGround) {
    std::set<long> hand_places;
    for (std::uint32_t variety = 0; variety < 24; ++variety) {
        Creature body = person();
        const float heading = wrap_angle(0.7F * static_cast<float>(variety));
        body.posture.fall = Downfall{heading, variety};
        for (int i = 0; i < 60; ++i) {
            body.run(2);
            for (const glm::mat4& frame : body.frames()) {
                ASSERT_GT(frame[3].y, 0) << variety << " at " << i;
            }
        }
        for (const glm::mat4& frame : body.frames()) {
            EXPECT_LT(frame[3].y, 0.3) << variety;
        }
        EXPECT_GT(glm::dot(body.at("head"), forward(facing(heading))), 1) << variety;
        hand_places.insert(std::lround(20 * glm::distance(body.at("left_hand"), body.at("root"))));
    }
    EXPECT_GT(hand_places.size(), 5);
}

TEST(Fall, WhatDoesNotToppleSinksOntoGroundThatMayBeFarBelow) {
    Creature body = beetle();
    body.posture.fall = Downfall{.drop = 20};
    body.run(60);
    EXPECT_NEAR(body.at("root").y, 0.12 - (gravity / 2), 0.01);
    body.run(120);
    EXPECT_NEAR(body.at("root").y, 0.12 - 20, 0.01);
}

TEST(Puppet, IgnoresStepsThatAreNotNumbersAndKeepsItsStateInRange) {
    Creature body = person();
    body.run(5, {{std::numeric_limits<float>::quiet_NaN(), 0, 0}});
    body.run(5, {{1e15F, 0, 0}, 1e15F, 7});
    reel(body.posture, {1e15F, 0, 0}, 1e15F);
    begin_act(body.posture, Act::strike, std::numeric_limits<float>::infinity());
    body.puppet->advance(body.posture, {}, 1000);
    EXPECT_TRUE(find_faults(body.posture).empty());
    EXPECT_LT(glm::length(body.at("left_foot")), 3);
}

TEST(Puppet, SaysWhatDoesNotFit) {
    const auto failure = [](const std::function<void(RigPlan&)>& change) {
        Creature body = person();
        change(body.plan);
        return body.fit().error().message;
    };
    EXPECT_THAT(failure([](RigPlan& plan) { plan.head = {"haed"}; }), HasSubstr("did you mean \"head\""));
    EXPECT_THAT(failure([](RigPlan& plan) { plan.spine = {"head", "chest"}; }),
                HasSubstr("does not hang from \"head\""));
    EXPECT_THAT(failure([](RigPlan& plan) { plan.legs[0].bones.clear(); }), HasSubstr("one, two or three bones"));
    EXPECT_THAT(failure([](RigPlan& plan) { plan.arms.clear(); }), HasSubstr("no leg or arm ends with it"));
    EXPECT_THAT(failure([](RigPlan& plan) { plan.states.idle = {"rest"}; }), HasSubstr("has no clip \"rest\""));
    EXPECT_THAT(failure([](RigPlan& plan) { plan.states.walk = {"walk"}; }), HasSubstr("needs a speed"));
}

}  // namespace
}  // namespace enfilade::test
