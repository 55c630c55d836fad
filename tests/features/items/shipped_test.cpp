#include <gmock/gmock.h>

#include "support/belongings.hpp"

namespace enfilade::test {
namespace {

Store yard(std::string_view objects) {
    return Store(make_game(std::string(R"([level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [40, 1, 40] } }
me.prefab = "player"
)")
                               .append(objects),
                           Base::shipped));
}

TEST(ShippedItems, EachComesToRestOnTheGroundWhenItIsDropped) {
    Store scene = yard("");
    const auto count = static_cast<std::uint32_t>(scene.world().content().all(ItemId::kind).size());
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec3 place((3 * static_cast<float>(i % 8)) - 12, 1, -3 - (0.4F * static_cast<float>(i)));
        const EntityId hand = scene.world().spawn({}, {place});
        scene.run(1);
        ASSERT_TRUE(give_item(scene.world(), hand, {ItemId{i}}));
    }
    scene.run(240);
    EXPECT_GE(scene.world().each<Pickup>().size(), 27);
    for (const auto [entity, pickup] : scene.world().each<Pickup>()) {
        EXPECT_NEAR(scene.world().get<Transform>(entity).position.y, 0.1, 0.2);
        EXPECT_LT(glm::length(scene.world().get<Body>(entity).velocity), 0.01);
    }
}

TEST(ShippedItems, TheKeyInACrateOpensTheChestWhoseContentsLandBeforeIt) {
    Store scene = yard(R"(crate = { prefab = "supply_crate", position = [0, 0, 1.2], inventory = ["brass_key"] }
chest = { prefab = "crate_locked", position = [0, 0, -2.2], rotation = [0, 180, 0], inventory = ["medkit", "stim", "armour_vest"] })");
    kill(scene.world(), {scene["crate"]});
    scene.run(180);
    ASSERT_TRUE(pick_up(scene.world(), scene["me"], scene.pickups("brass_key").at(0)));
    scene.use(scene["chest"]);
    scene.run(180);
    ASSERT_EQ(scene.world().each<Pickup>().size(), 3);
    for (const auto [entity, pickup] : scene.world().each<Pickup>()) {
        EXPECT_LT(scene.world().get<Transform>(entity).position.y, 0.4);
        EXPECT_GT(scene.world().get<Transform>(entity).position.z, -2.2);
    }
}

TEST(ShippedItems, TheDoorHasAFrameThatThePlayerFitsThrough) {
    Store scene = yard("door = { prefab = 'locker_door', position = [0, 0, -2] }");
    scene.use(scene["door"]);
    scene.run(120, {.move = {0, 1}});
    EXPECT_LT(scene.position("me").z, -4);
    EXPECT_EQ(scene.position("door#frame"), Vec3(0, 0, -2));
}

}  // namespace
}  // namespace enfilade::test
