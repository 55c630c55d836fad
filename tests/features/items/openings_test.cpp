#include <gmock/gmock.h>

#include "support/belongings.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view doorway = R"(
prefab.door = { block = { shape = "box", size = [1.2, 2, 0.06] }, body = "driven", usable = {}, door = { hinge = [-0.6, 0, 0], title = "door" } })";

TEST(Containers, ALockedOneSaysWhatItNeedsAndOpensToItsKey) {
    Store scene(R"(me.prefab = "hero"
key = { pickup = "key", position = [1, 0.1, 0] }
chest = { prefab = "chest", position = [0, 0.4, -2], lock = "key", inventory = ["medkit", "rat"] })");
    EXPECT_EQ(scene.look_at(scene["chest"]), "Locked: needs Iron key");
    EXPECT_EQ(scene.collect<LockedOut>(1, {.use = true}).size(), 1);
    scene.run(60);
    EXPECT_EQ(scene.held("medkit", "chest"), 1);

    scene.use(scene["key"]);
    EXPECT_EQ(scene.look_at(scene["chest"]), "Unlock with Iron key");
    EXPECT_EQ(scene.collect<Unlocked>(1, {.use = true}).size(), 1);
    scene.run(5);
    scene.reload();
    EXPECT_EQ(scene.collect<Released>(120).size(), 1);
    EXPECT_EQ(scene.held("key"), 1);
    ASSERT_EQ(scene.lying("medkit"), 1);
    const Vec3 landed = scene.world().get<Transform>(scene.pickups("medkit")[0]).position;
    EXPECT_GT(landed.z, -1.6);
}

TEST(Locks, AKeyIsConsumedIfItSaysSoAndAMasterKeySparesIt) {
    for (const auto& [keys, opens, tokens] :
         {std::tuple("'token'", true, 0), std::tuple("'token', 'master'", true, 1), std::tuple("'key'", false, 0)}) {
        Store scene(
            std::format("me = {{ prefab = 'hero', inventory = [{}] }}\n"
                        "chest = {{ prefab = 'chest', position = [0, 0.4, -2], lock = 'token' }}",
                        keys));
        scene.use(scene["chest"]);
        EXPECT_EQ(is_open(scene.world(), scene["chest"]), opens);
        EXPECT_EQ(scene.held("token"), tokens);
    }
}

TEST(Locks, OneWithNoKeyYieldsOnlyToTheLevel) {
    Store scene(
        "me = { prefab = 'hero', inventory = ['master'] }\nchest = { prefab = 'chest', position = [0, 0.4, -2], lock = "
        "{} }");
    EXPECT_EQ(open(scene.world(), scene["chest"], scene["me"]).error().message, "Locked");
    EXPECT_TRUE(unlock(scene.world(), scene["chest"]));
    EXPECT_TRUE(open(scene.world(), scene["chest"]));
    EXPECT_FALSE(open(scene.world(), scene["floor"]));
}

TEST(Containers, OneThatGivesPopsOutWhatDoesNotFitAndLiftsItsLid) {
    Store scene(R"(me = { prefab = "hero", inventory.capacity = 1 }
chest = { prefab = "chest", model = "chest", position = [0, 0.4, -2.2], container = { contents = "give", lid = "lid" }, inventory = ["key", "medkit"] })",
                "model.chest.parts = [{ shape = 'box', name = 'lid' }]");
    scene.use(scene["chest"]);
    scene.run(60);
    EXPECT_EQ(scene.held("key"), 1);
    EXPECT_EQ(scene.lying("medkit"), 1);
    EXPECT_NEAR(glm::angle(scene.get<Pose>("chest").parts.at("lid").rotation), 105 * degree, 1e-3);
}

TEST(Doors, OneSwingsAwayFromWhoeverOpensItAndLetsThemThrough) {
    for (const float side : {1.0F, -1.0F}) {
        Store scene(std::format("me = {{ prefab = 'hero', position = [0, 0, {}] }}\n"
                                "door = {{ prefab = 'door', position = [0, 1, 0] }}",
                                2 * side),
                    doorway);
        EXPECT_EQ(scene.look_at(scene["door"]), "Open door");
        scene.run(60, {.move = {0, 1}});
        EXPECT_NEAR(scene.position("me").z, 0.33 * side, 0.03);
        scene.run(1, {.use = true});
        scene.run(20);
        scene.reload();
        scene.run(30);
        EXPECT_LT(glm::distance(scene.position("door"), Vec3(-0.6, 1, -0.6 * side)), 1e-3);
        scene.run(60, {.move = {0, 1}});
        EXPECT_LT(scene.position("me").z * side, -2);
    }
}

TEST(Doors, OneThatClosesOnThePlayerOpensAgainAndDoesNotMoveThem) {
    for (const std::string_view motion : {"swing = 90", "slide = [1.3, 0, 0]", "slide = [0, 2.2, 0]"}) {
        Store scene(
            std::format("me.prefab = 'hero'\n"
                        "door = {{ prefab = 'door', position = [0, 1, 0], door = {{ open = true, time = 0.2, {} }} }}",
                        motion),
            doorway);
        scene.run(10);
        const Vec3 stood = scene.position("me");
        const Vec3 wide = scene.position("door");
        ASSERT_TRUE(close(scene.world(), scene["door"]));
        EXPECT_EQ(scene.collect<Opened>(60).size(), 1) << motion;
        EXPECT_LT(glm::distance(scene.position("me"), stood), 1e-3) << motion;
        EXPECT_EQ(scene.position("door"), wide);
    }
}

TEST(Doors, OneThatOpensTowardThePlayerWaitsForThem) {
    Store scene(
        "me = { prefab = 'hero', position = [0, 0, -0.7] }\n"
        "door = { prefab = 'door', position = [0, 1, 0], door.both_ways = false }",
        doorway);
    scene.use(scene["door"]);
    scene.run(90);
    EXPECT_NEAR(scene.position("me").z, -0.7, 1e-3);
    EXPECT_LT(scene.get<Door>("door").opening.progress, 0.5F);
    scene.run(90, {.move = {0, -1}});
    EXPECT_EQ(scene.get<Door>("door").opening.progress, 1);
}

}  // namespace
}  // namespace enfilade::test
