#include "features/kill_height/kill_height.hpp"

#include <gmock/gmock.h>

#include "support/belongings.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view shallow = "level.test.kill_height = -5\n";

TEST(KillHeight, WithNoneGivenNobodyFallsForEver) {
    Store scene("me = { prefab = 'hero', position = [30, 0, 0] }");
    EXPECT_EQ(scene.collect<Died>(600).size(), 1);
    EXPECT_NEAR(scene.position("me").y, -51, 0.1);
    EXPECT_TRUE(scene.play.check());
}

TEST(KillHeight, WhatHasStatsDiesOnceAndLooseThingsAndCorpsesGo) {
    Store scene(R"(brick = { position = [30, 0, 0], block.shape = "box", body = "loose" }
guard = { prefab = "box", position = [40, 0, 0], body = "loose", death.corpse = true, inventory = ["medkit"] }
cellar = { position = [0, -20, 0], block.shape = "box" })",
                shallow);
    EXPECT_EQ(scene.collect<Died>(120).size(), 1);
    EXPECT_EQ(scene.world().entity_count(), 2);
    EXPECT_NE(scene["cellar"], EntityId::none);
}

TEST(KillHeight, AKeyComesBackWithinReachHoweverItFell) {
    for (const std::string_view faller :
         {"pickup = 'key'", "prefab = 'box', body = 'loose', inventory = ['key']",
          "prefab = 'chest', body = 'loose', lock = 'token', inventory = ['medkit', 'key']",
          "prefab = 'chest', body = 'loose', inventory = ['jailer']"}) {
        Store scene(std::format("me.prefab = 'hero'\nfaller = {{ position = [30, 20, 0], {} }}", faller),
                    std::string(shallow) +
                        "item.jailer.creature = 'jailer'\nprefab.jailer = { extends = 'rat', inventory = ['key'] }");
        scene.run(60, {.move = {1, 0}});
        int returns = 0;
        for (int tick = 0; tick < 120; ++tick) {
            returns += static_cast<int>(scene.collect<KeyReturned>(1).size());
            if (tick % 7 == 0) {
                scene.reload();
            }
        }
        EXPECT_EQ(returns, 1) << faller;
        ASSERT_EQ(scene.lying("key"), 1) << faller;
        scene.use(scene.pickups("key")[0]);
        EXPECT_EQ(scene.held("key"), 1) << faller;
    }
}

TEST(KillHeight, ThePlayersOwnKeyComesBackToTheEdgeAndStaysThere) {
    Store scene("me = { prefab = 'hero', inventory = ['key'] }", shallow);
    EXPECT_EQ(scene.collect<KeyReturned>(600, {.move = {0, 1}}).size(), 1);
    EXPECT_TRUE(is_dead(scene.world(), scene["me"]));
    scene.world().destroy(scene["floor"]);
    EXPECT_TRUE(scene.collect<KeyReturned>(200).empty());
    const Vec3 key = scene.world().get<Transform>(scene.pickups("key").at(0)).position;
    EXPECT_NEAR(key.y, 0.15, 0.05);
    EXPECT_THAT(key.z, testing::AllOf(testing::Gt(-9.9), testing::Lt(-8)));
}

TEST(KillHeight, ALevelMaySayWhereKeysGo) {
    Store scene("key = { pickup = 'key', position = [30, 0, 0] }",
                "level.test.kill_height = { height = -5, keys_return_to = [3, 0, 4] }");
    scene.run(120);
    EXPECT_LT(glm::distance(scene.position("key"), Vec3(3, 0, 4)), 0.3);
}

TEST(KillHeight, OneAboveThePlayerIsRefused) {
    EXPECT_THAT(problems_in(store_with("me.prefab = 'hero'", "level.test.kill_height = 2")),
                testing::ElementsAre(testing::HasSubstr("must be below where the player starts")));
}

}  // namespace
}  // namespace enfilade::test
