#include <format>

#include <gtest/gtest.h>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/player/player.hpp"
#include "support/reference.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

const Command ahead{.move = {0, 1}};
const Command sprinting{.move = {0, 1}, .sprint = true};

/// A player at rest on a floor, facing -Z unless turned.
TestScene on_a_floor(std::string_view objects, float yaw = 0, float x = 0) {
    TestScene scene(std::format(R"([level.test.objects]
floor = {{ position = [0, -0.5, 0], block = {{ shape = "box", size = [200, 1, 200] }} }}
player = {{ player = {{}}, position = [{}, 0, 0], rotation = [0, {}, 0] }}
{})",
                                x, yaw, objects));
    scene.run(10);
    return scene;
}

std::string box(std::string_view name, Vec3 centre, Vec3 size, std::string_view more = "") {
    return std::format("{} = {{ position = [{}, {}, {}], block = {{ shape = 'box', size = [{}, {}, {}] }}{} }}\n", name,
                       centre.x, centre.y, centre.z, size.x, size.y, size.z, more);
}

float pace(const Command& command) {
    TestScene scene = on_a_floor("");
    scene.run(30, command);
    const Vec3 from = scene.position("player");
    scene.run(60, command);
    return glm::distance(from, scene.position("player"));
}

TEST(Walking, GoesAtTheStatedSpeedsAndNoFasterDiagonally) {
    EXPECT_NEAR(pace(ahead), 4, 0.01);
    EXPECT_NEAR(pace({.move = {1, 1}}), 4, 0.01);
    EXPECT_NEAR(pace({.move = {0, 0.5F}}), 2, 0.01);
    EXPECT_NEAR(pace(sprinting), 7, 0.01);
    EXPECT_NEAR(pace({.move = {0, -1}, .sprint = true}), 4, 0.01);
    EXPECT_NEAR(pace({.move = {0, 1}, .sprint = true, .crouch = true}), 2, 0.01);
}

TEST(Walking, AJumpIsAsHighAsStatedAndCannotBeRepeatedInTheAir) {
    TestScene scene = on_a_floor("");
    float highest = 0;
    for (int tick = 0; tick < 45; ++tick) {
        scene.run(1, {.jump = true});
        highest = std::max(highest, scene.position("player").y);
    }
    EXPECT_NEAR(highest, 0.9, 0.01);
    scene.run(20);
    EXPECT_TRUE(scene.get<Stance>("player").grounded);
    EXPECT_NEAR(scene.position("player").y, 0, 0.01);
}

TEST(Walking, ACeilingEndsAJump) {
    TestScene scene = on_a_floor(box("ceiling", {0, 2.5F, 0}, {9, 1, 9}));
    scene.run(1, {.jump = true});
    scene.run(20);  // 0.2 m up and down again takes 16 ticks, and a free jump 51
    EXPECT_TRUE(scene.get<Stance>("player").grounded);
}

/// Ten steps of 0.2 by 0.28 from z = -2 to -4.8, then a landing.
std::string staircase() {
    return "stairs = { position = [0, 1, -3.4], block = { shape = 'stairs', size = [60, 2, 2.8], steps = 10 } }\n" +
           box("landing", {0, 1, -24.8F}, {60, 2, 40});
}

TEST(Walking, ClimbsStairsAtAnyAngleAndPace) {
    for (const float yaw : {0.0F, 30.0F, -45.0F, 60.0F, -75.0F}) {
        for (const Command& command : {ahead, sprinting, Command{.move = {0, 1}, .crouch = true}}) {
            TestScene scene = on_a_floor(staircase(), yaw);
            // Twice the time that the way takes on the flat.
            const double speed = command.sprint ? 7 : (command.crouch ? 2 : 4);
            for (Tick left = to_ticks(2 * 5.5 / std::cos(yaw * degree) / speed);
                 left > 0 && scene.position("player").z > -5.5; --left) {
                scene.run(1, command);
            }
            scene.run(20);
            EXPECT_NEAR(scene.position("player").y, 2, 0.02) << yaw << " degrees at " << speed;
        }
    }
}

TEST(Walking, ClimbsStairsUnderALowCeiling) {
    // Each tread has a slab over it that leaves 5 cm once the player is on the next.
    std::string objects =
        "stairs = { position = [0, 0.5, -4], block = { shape = 'stairs', size = [60, 1, 4], steps = 5 } }\n" +
        box("landing", {0, 0.5F, -26}, {60, 1, 40}) + box("roof", {0, 3.35F, -25.2F}, {60, 1, 40});
    for (int step = 0; step < 5; ++step) {
        const auto i = static_cast<float>(step);
        objects +=
            box("slab" + std::to_string(step), {0, (0.2F * (i + 1)) + 1.85F + 0.5F, -1.6F - (0.8F * i)}, {60, 1, 0.8F});
    }
    for (const float yaw : {0.0F, 45.0F}) {
        TestScene scene = on_a_floor(objects, yaw);
        scene.run(200, ahead);
        EXPECT_NEAR(scene.position("player").y, 1, 0.02) << yaw;
        EXPECT_LT(scene.position("player").z, -7) << yaw;
    }
}

TEST(Walking, KeepsToTheStairsOnTheWayDownWithASmoothEye) {
    TestScene scene = on_a_floor(staircase());
    scene.run(150, ahead);
    float eye = eye_of(scene.world(), scene["player"]).position.y;
    for (int tick = 0; tick < 180; ++tick) {
        scene.run(1, {.move = {0, -1}});
        const float now = eye_of(scene.world(), scene["player"]).position.y;
        EXPECT_LT(std::abs(now - std::exchange(eye, now)), 0.15) << tick;
        ASSERT_GT(scene.get<Stance>("player").grace, 0) << tick;
    }
    EXPECT_NEAR(scene.position("player").y, 0, 0.01);
}

TEST(Walking, AWindowSillBlocksASprint) {
    for (const float height : {0.45F, 0.6F, 0.9F}) {
        for (const float yaw : {0.0F, 20.0F, 50.0F}) {
            for (const float thickness : {0.03F, 0.25F}) {
                TestScene scene = on_a_floor(box("sill", {0, height / 2, -5}, {100, height, thickness}), yaw);
                for (int tick = 0; tick < 180; ++tick) {
                    scene.run(1, sprinting);
                    ASSERT_GT(scene.position("player").z, -4.8) << height << " " << yaw << " " << thickness;
                    ASSERT_LT(scene.position("player").y, 0.05) << height << " " << yaw << " " << thickness;
                }
            }
        }
    }
}

TestScene before_a_slope(float degrees) {
    const float rise = 10 * std::tan(degrees * degree);
    return on_a_floor(std::format(
        "ramp = {{ position = [0, {}, -7], block = {{ shape = 'ramp', size = [9, {}, 10] }} }}", rise / 2, rise));
}

TEST(Walking, ClimbsASlopeAndStandsStillOnIt) {
    TestScene scene = before_a_slope(35);
    scene.run(120, ahead);
    scene.run(20);
    const Vec3 stopped = scene.position("player");
    scene.run(120);
    EXPECT_GT(stopped.y, 2);
    EXPECT_LT(glm::distance(scene.position("player"), stopped), 0.005);
}

TEST(Walking, CannotRunOrJumpUpASteepSlope) {
    TestScene scene = before_a_slope(55);
    for (int tick = 0; tick < 400; ++tick) {
        scene.run(1, {.move = {0, 1}, .sprint = true, .jump = tick > 100});
        ASSERT_LT(scene.position("player").y, tick > 100 ? 2 : 0.4) << tick;
    }
}

TEST(Walking, CrouchesUnderABeamAndStandsOnlyOnceClearEvenAfterALoad) {
    TestScene scene = on_a_floor(box("beam", {0, 1.75F, -4}, {9, 1, 4}));
    scene.run(60, ahead);
    EXPECT_GT(scene.position("player").z, -2);
    scene.run(60, {.move = {0, 1}, .crouch = true});
    scene.reload();
    scene.run(30);
    EXPECT_LT(eye_of(scene.world(), scene["player"]).position.y, 1.25);
    scene.run(150, ahead);
    EXPECT_NEAR(eye_of(scene.world(), scene["player"]).position.y, 1.66, 0.01);
}

TEST(Walking, PushesALightCrateButNotAHeavyOne) {
    for (const int mass : {15, 900}) {
        TestScene scene =
            on_a_floor(box("crate", {0, 0.4F, -2}, {1.2F, 0.8F, 1.2F}, std::format(", body.mass = {}", mass)));
        scene.run(180, ahead);
        EXPECT_EQ(scene.position("crate").z < -5, mass == 15) << scene.position("crate").z;
        EXPECT_EQ(scene.position("crate").z > -2.05, mass == 900);
    }
}

TEST(Walking, RidesAMovingPlatform) {
    TestScene scene = on_a_floor(
        box("cart", {0, 0.1F, -2}, {3, 0.2F, 2}, ", body = 'driven', shuttle = { travel = [50, 0, 0], speed = 0.5 }"));
    scene.run(30, ahead);
    scene.run(30);
    const Vec3 aboard = scene.position("player") - scene.position("cart");
    scene.run(240);
    EXPECT_LT(glm::distance(scene.position("player") - scene.position("cart"), aboard), 0.02);
}

TEST(Using, NeedsTheThingInViewInReachAndNotBehindAnother) {
    const auto uses = [](float distance, std::string_view between) {
        TestScene scene =
            on_a_floor(box("lever", {0, 1.6F, -distance}, Vec3(0.4F), ", usable = 'Pull'") + std::string(between));
        return scene.collect<Used>(1, {.use = true}).size();
    };
    EXPECT_EQ(uses(2.6F, ""), 1U);
    EXPECT_EQ(uses(2.8F, ""), 0U);
    EXPECT_EQ(uses(-2, ""), 0U);
    EXPECT_EQ(uses(2, box("pane", {0, 1.6F, -1}, {1, 1, 0.01F})), 0U);
}

TEST(Player, ASecondOneIsRefused) {
    EXPECT_EQ(problems_in("level.test.objects = { a.player = {}, b.player = {} }"),
              std::vector<std::string>{"this is a second player; a level may have only one"});
}

TEST(Looking, StopsShortOfStraightUpAndGoesRoundForEver) {
    TestScene scene = on_a_floor("");
    scene.run(100, {.turn = {37 * degree, 5 * degree}});
    EXPECT_FLOAT_EQ(scene.get<Stance>("player").pitch, 89 * degree);
    EXPECT_NEAR(scene.get<Stance>("player").yaw, 100 * degree, 1e-4);
}

TEST(Doorway, ThePlayerWalksAndShootsThroughItsArchButNotItsWallOrDoor) {
    SKIP_WITHOUT_REFERENCE();
    const auto gets_through = [](float x, std::string_view without) {
        const Scratch folder;
        std::filesystem::copy(reference("gltf/kaykit-dungeon/wall_doorway.glb"), folder / "doorway.glb");
        TestScene scene(or_throw(try_game(folder,
                                          std::format(R"(
model.doorway.file = "doorway.glb"
[level.test.objects]
floor = {{ position = [0, -0.5, 0], block = {{ shape = "box", size = [50, 1, 50] }} }}
player = {{ prefab = "player", position = [{}, 0, 3] }}
doorway = {{ model = {{ name = "doorway", without = [{}] }}, collider.fit = "mesh" }}
behind = {{ position = [0, 2, -6], block = {{ shape = "box", size = [9, 4, 0.1] }} }}
)",
                                                      x, without),
                                          Base::common)));
        scene.run(40, {.aim = true});
        const std::vector<BulletHit> hits = scene.collect<BulletHit>(10, {.fire = true, .aim = true});
        scene.run(90, ahead);
        return std::pair(hits.at(0).entity == scene["behind"], scene.position("player").z < -1);
    };
    EXPECT_EQ(gets_through(0, "'wall_doorway_door'"), std::pair(true, true));
    EXPECT_EQ(gets_through(1.6F, "'wall_doorway_door'"), std::pair(false, false));
    EXPECT_EQ(gets_through(0, ""), std::pair(false, false));
}

TEST(Using, FindsABodyByItsLimbsUnlessItStandsBeforeASwitch) {
    const auto uses = [](std::string_view at, std::string_view between) {
        TestScene scene(std::format(R"([level.test.objects]
floor = {{ position = [0, -0.5, 0], block = {{ shape = "box", size = [20, 1, 20] }} }}
player.prefab = "player"
friend = {{ prefab = "dummy", position = {}, usable = "Talk" }}
{})",
                                    at, between),
                        Base::common);
        scene.run(10);
        const std::vector<Used> used = scene.collect<Used>(1, {.turn = {0, -10 * degree}, .use = true});
        return used.empty() ? "nothing" : used[0].entity == scene["friend"] ? "friend" : "lever";
    };
    EXPECT_STREQ(uses("[0, 0, -2]", ""), "friend");
    EXPECT_STREQ(uses("[0, 0, -3.5]", ""), "nothing");
    EXPECT_STREQ(uses("[0.8, 0, -2]", ""), "nothing");
    EXPECT_STREQ(uses("[0, 0, -2]", box("pane", {0, 1.4F, -1}, {1, 1, 0.01F})), "nothing");
    EXPECT_STREQ(uses("[0, 0, -2]", box("lever", {0, 1.4F, -1}, Vec3(0.4F), ", usable = 'Pull'")), "lever");
    EXPECT_STREQ(uses("[0, 0, -1.2]", box("lever", {0, 1.3F, -2}, Vec3(0.4F), ", usable = 'Pull'")), "lever");
}

}  // namespace
}  // namespace enfilade::test
