#include <gmock/gmock.h>

#include "features/litter/litter.hpp"
#include "support/belongings.hpp"

namespace enfilade::test {
namespace {

TEST(Pickups, OneIsNamedByItsPromptAndTakenByUse) {
    Store scene("me.prefab = 'hero'\nkit = { pickup = { item = 'bandage', count = 2 }, position = [0, 1, -1.5] }");
    scene.run(60);
    EXPECT_NEAR(scene.position("kit").y, 0.1, 0.02);
    EXPECT_EQ(scene.look_at(scene["kit"]), "Take Bandage ×2");
    scene.run(1, {.use = true});
    EXPECT_EQ(scene.told(), "Took Bandage ×2");
    EXPECT_EQ(scene.held("bandage"), 2);
    EXPECT_EQ(scene["kit"], EntityId::none);
}

TEST(Pickups, ASmallOneNeedsNoExactAimButCannotBeTakenThroughAWall) {
    const std::string objects = "me.prefab = 'hero'\nkey = { pickup = 'key', position = [0, 0.1, -1.2] }\n";
    for (const bool walled : {false, true}) {
        Store scene(
            objects +
            (walled ? "wall = { position = [0, 1, -0.9], block = { shape = 'box', size = [4, 2, 0.05] } }" : ""));
        scene.look_at(scene["key"]);
        scene.run(1, {.turn = {0.18F, 0}, .use = true});
        EXPECT_EQ(scene.held("key"), walled ? 0 : 1);
    }
}

TEST(Pickups, WalkingOverTakesTheRoundsThatFitAndTripsOnNothing) {
    Store scene(R"(me = { prefab = "hero", inventory = { capacity = 1, items = [{ item = "balls", count = 15 }] } }
box = { pickup = { item = "balls", count = 12 }, position = [0, 0.1, -2] }
kit = { pickup = "medkit", position = [0, 0.1, -3] })");
    for (int tick = 0; tick < 80; ++tick) {
        scene.run(1, {.move = {0, 1}});
        ASSERT_LT(scene.position("me").y, 0.05);
    }
    EXPECT_LT(scene.position("me").z, -4.5);
    EXPECT_EQ(scene.held("balls"), 20);
    EXPECT_EQ(scene.lying("balls"), 7);
    EXPECT_NEAR(scene.position("kit").z, -3, 0.01);
    EXPECT_EQ(scene.look_at(scene["kit"]), "No room for medkit");
}

TEST(Pickups, DroppedRoundsStayDroppedUntilThePlayerComesBack) {
    Store scene("me = { prefab = 'hero', inventory = [{ item = 'balls', count = 15 }] }");
    scene.act(DropItem{{scene.item("balls")}, 10});
    scene.run(90);
    EXPECT_EQ(scene.held("balls"), 5);
    scene.run(30, {.move = {0, -1}});
    scene.run(90, {.move = {0, 1}});
    EXPECT_EQ(scene.held("balls"), 15);
}

TEST(Pickups, APlacedOneKeepsItsNameAndGainsTheComponentsOfItsItem) {
    Store scene("lamp = { pickup = 'lamp', position = [0, 0.1, 0], light.range = 7 }",
                "item.lamp.prefab = 'glow'\nprefab.glow = { light.range = 3, body.mass = 2 }");
    scene.reload();
    EXPECT_EQ(scene.get<Light>("lamp").range, 7);
    EXPECT_EQ(scene.get<Body>("lamp").mass, 2);
}

TEST(Boosts, OneThatIsNotKeptWorksAtOnceAndWearsOff) {
    Store scene("me.prefab = 'hero'\ntonic = { pickup = 'tonic', position = [0, 0.1, -1] }");
    const StatId speed = stat_with(scene.world(), StatRole::speed);
    scene.use(scene["tonic"]);
    EXPECT_EQ(scene.held("tonic"), 0);
    EXPECT_EQ(value_of(*find_stat(scene.world(), scene["me"], speed)), 2);
    scene.run(62);
    EXPECT_EQ(value_of(*find_stat(scene.world(), scene["me"], speed)), 1);
}

TEST(Boosts, HealingTakesTheSmallestThatIsEnoughAndNoneAtFullHealth) {
    for (const auto& [health, used, after] : {std::tuple(92, "bandage", 100), std::tuple(70, "medkit", 100),
                                              std::tuple(20, "medkit", 70), std::tuple(100, "", 100)}) {
        Store scene(std::format(
            "me = {{ prefab = 'hero', stats.health.value = {}, inventory = ['medkit', 'bandage'] }}", health));
        scene.act(Heal{});
        EXPECT_EQ(value_of(*find_stat(scene.world(), scene["me"], stat_with(scene.world(), StatRole::health))), after);
        for (const std::string_view name : {"medkit", "bandage"}) {
            EXPECT_EQ(scene.held(name), name == used ? 0 : 1);
        }
    }
}

TEST(ItemActions, AStaleSlotStillMeansTheItemThatWasNamed) {
    Store scene("me = { prefab = 'hero', inventory = ['key', { item = 'balls', count = 9 }] }");
    scene.act(SplitStack{{scene.item("balls"), 0}});
    EXPECT_EQ(scene.get<Inventory>("me").stacks.at(2).count, 4);
    scene.act(MergeStacks{{.slot = 2}, 1});
    EXPECT_EQ(scene.get<Inventory>("me").stacks.size(), 2);
}

TEST(ItemActions, ThoseThatMakeNoSenseAreRefusedAndChangeNothing) {
    Store scene(R"(me = { prefab = "hero", inventory = ["key", "bandage"] }
far = { prefab = "chest", position = [0, 0.4, -8], inventory = ["medkit"], container = { open = true, contents = "keep" } }
shut = { prefab = "chest", position = [1, 0.4, 0], inventory = ["medkit"] })");
    const auto refusal = [&](const auto& action) {
        scene.act(action);
        return scene.told();
    };
    EXPECT_EQ(refusal(UseItem{{scene.item("medkit")}}), "That item is not there");
    EXPECT_EQ(refusal(UseItem{{.slot = 900}}), "That item is not there");
    EXPECT_EQ(refusal(UseItem{{scene.item("bandage")}}), "No need of Bandage");
    EXPECT_EQ(refusal(EquipItem{{scene.item("key")}}), "Cannot wield Iron key");
    EXPECT_EQ(refusal(DropItem{{scene.item("key")}, 2}), "That stack has only 1");
    EXPECT_EQ(refusal(DropWeapon{}), "No weapon in hand can be dropped");
    for (const EntityId container : {scene["far"], scene["shut"], scene["floor"], scene["me"], EntityId{999}}) {
        EXPECT_EQ(refusal(TransferItem{container, true, {.slot = 0}}), "No open container is in reach");
    }
    scene.act(DropItem{{scene.item("key")}, -1});
    EXPECT_EQ(scene.get<Inventory>("me").stacks.size(), 2);
    EXPECT_EQ(scene.world().each<Pickup>().size(), 0);
}

TEST(Gifts, WhatDoesNotFitFallsBesideTheTakerAndIsNoLitter) {
    Store scene("me = { prefab = 'hero', inventory.capacity = 1 }");
    ASSERT_TRUE(give_item(scene.world(), scene["me"], {scene.item("bandage"), 5}));
    scene.run(1);
    EXPECT_EQ(scene.held("bandage"), 3);
    EXPECT_EQ(scene.lying("bandage"), 2);
    EXPECT_EQ(scene.world().each<Litter>().size(), 0);
}

}  // namespace
}  // namespace enfilade::test
