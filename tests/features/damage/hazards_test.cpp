#include <format>

#include <gtest/gtest.h>

#include "enfilade/features/player/player.hpp"
#include "support/gunfire.hpp"

namespace enfilade::test {
namespace {

TEST(Hazards, WaterSpendsTheAirOfThoseWhoseHeadsAreUnder) {
    Gunfire scene(
        R"(pool = { position = [0, 0.7, 0], hazard = { size = [20, 1.4, 20], breathed = true, drains.air = 20 } }
player = { prefab = "player", stats.air = { max = 100, regen = 50, regen_delay = 1 } }
tall = { prefab = "person", position = [3, 0, 0], stats.air = 100 }
short = { prefab = "person", position = [6, 0, 0], scale = 0.7, stats.air = { max = 100, kills = true } })");
    scene.run(60);
    EXPECT_TRUE(scene.stat("player", "air") == 100 && scene.stat("tall", "air") == 100);
    EXPECT_NEAR(scene.stat("short", "air"), 80, 0.01);
    scene.run(180, {.crouch = true});
    EXPECT_NEAR(scene.stat("player", "air"), 42, 2);
    scene.run(150);
    EXPECT_EQ(scene.stat("player", "air"), 100);
    EXPECT_TRUE(scene.dead("short") && scene.get<Stats>("short").killer == scene["pool"]);
}

TEST(Hazards, WithNoAirLeftThePlayerIsWarnedOnceAndChokesUntilTheyGetOutOrDie) {
    Gunfire scene(
        R"(pool = { position = [0, 0.7, 0], hazard = { size = [20, 1.4, 20], breathed = true, drains.air = 50 } }
player = { prefab = "player" })");
    scene.run(110, {.crouch = true});
    EXPECT_EQ(scene.stat("player"), 100);
    int warnings = 0;
    for (int tick = 0; tick < 180; ++tick) {
        scene.run(1, {.crouch = true});
        warnings += static_cast<int>(scene.world().events<Announcement>().size());
    }
    EXPECT_EQ(warnings, 1);
    EXPECT_NEAR(scene.stat("player"), 100 - 15 * 2.6, 12);
    scene.run(60);
    const double left = scene.stat("player");
    scene.run(120);
    EXPECT_EQ(scene.stat("player"), left);
    EXPECT_FALSE(scene.dead("player"));
    scene.run(600, {.crouch = true});
    EXPECT_TRUE(scene.dead("player"));
}

TEST(Hazards, FireHurtsWhatStandsInItOnceInEachPeriod) {
    Gunfire scene(
        R"(coals = { rotation = [0, 45, 0], block = { shape = "box", size = [10, 0.05, 1] }, hazard = { damage = 5, period = 0.5 } }
in = { prefab = "person", position = [2, 0, -2] }
out = { prefab = "person", position = [2, 0, 2] })");
    scene.run(120);
    EXPECT_TRUE(scene.stat("in") == 80 && scene.stat("out") == 100);
}

TEST(Falls, HurtInProportionToTheHeightBeyondWhatIsSafe) {
    for (const auto& [height, left] :
         {std::pair(2.8, 100.0), std::pair(5.0, 80.0), std::pair(9.0, 40.0), std::pair(14.0, 0.0)}) {
        Gunfire scene(std::format(
            R"(player = {{ prefab = "player", position = [0, {0}, 0], {1} }}
vase = {{ position = [4, {0}, 0], {1}, collider = {{ shape = "box", offset = [0, 0.5, 0] }}, body = "loose", death.corpse = true }})",
            height, "stats.health = { max = 100, regen = 0 }, falls = { safe_height = 3, lethal_height = 13 }"));
        scene.run(40);
        scene.reload();
        scene.run(100);
        EXPECT_NEAR(scene.stat("player"), left, 2.5) << height;
        // Air slows a loose body a little.
        EXPECT_NEAR(scene.stat("vase"), left + (height / 2), height / 2 + 1) << height;
    }
}

TEST(Falls, JumpingRunningDownStairsAndBeingMovedDoNoHarm) {
    Gunfire scene(
        R"(player = { prefab = "player", position = [0, 6, -4.5], rotation = [0, 180, 0], stats.health = 100, falls = {} }
stairs = { position = [0, 3, 0], block = { shape = "stairs", size = [3, 6, 10], steps = 24 } })");
    EXPECT_TRUE(scene.collect<Hurt>(200, {.move = {0, 1}, .sprint = true}).empty());
    EXPECT_TRUE(scene.collect<Hurt>(120, {.jump = true}).empty());
    scene.get<Transform>("player").position.y = 80;
    scene.run(1);
    scene.get<Transform>("player").position.y = 0.1F;
    EXPECT_TRUE(scene.collect<Hurt>(60).empty());
}

}  // namespace
}  // namespace enfilade::test
