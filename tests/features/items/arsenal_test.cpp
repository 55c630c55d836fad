#include <gmock/gmock.h>

#include "features/items/rounds.hpp"
#include "support/belongings.hpp"

namespace enfilade::test {
namespace {

void fire(Store& scene, int shots) {
    for (int i = 0; i < shots; ++i) {
        scene.run(10);
        scene.run(1, {.fire = true});
    }
}

std::vector<int> spent_of(Store& scene) {
    std::vector<int> spent;
    for (const Carried& carried : scene.get<Arsenal>("me").weapons) {
        spent.push_back(carried.gun.spent);
    }
    return spent;
}

TEST(WeaponItems, ComeAfterThoseBuiltInAndAreChosenByEquipping) {
    Store scene("me = { prefab = 'hero', arsenal = ['stinger'], inventory = ['key', 'gun'] }");
    scene.run(30);
    scene.act(DropWeapon{});
    EXPECT_EQ(scene.get<Arsenal>("me").weapons.size(), 2);
    scene.act(EquipItem{{scene.item("gun")}});
    scene.run(30);
    EXPECT_EQ(scene.get<Arsenal>("me").held, 2);
    scene.act(DropWeapon{});
    scene.run(30);
    EXPECT_EQ(scene.lying("gun"), 1);
    EXPECT_EQ(scene.get<Arsenal>("me").weapons.size(), 1);
    EXPECT_EQ(scene.get<Arsenal>("me").held, 1);
}

TEST(WeaponItems, KeepTheirMagazineAndSettingsThroughADropAChestAndASave) {
    Store scene(R"(me = { prefab = "hero", inventory = ["gun"] }
chest = { prefab = "chest", position = [1.5, 0.4, 0], container = { open = true, contents = "keep" } })");
    fire(scene, 3);
    scene.run(1, {.cycle_zero = 1});
    scene.act(DropWeapon{});
    scene.run(60);
    scene.reload();
    scene.use(scene.pickups("gun").at(0));
    scene.act(TransferItem{scene["chest"], false, {scene.item("gun")}});
    EXPECT_TRUE(scene.get<Arsenal>("me").weapons.empty());
    scene.reload();
    scene.act(TransferItem{scene["chest"], true, {scene.item("gun")}});
    EXPECT_THAT(spent_of(scene), testing::ElementsAre(3));
    EXPECT_EQ(scene.get<Arsenal>("me").weapons.at(0).zero, 50);
}

TEST(WeaponItems, TwoOfOneGunEachHaveTheirOwnMagazine) {
    Store scene(
        "me = { prefab = 'hero', inventory = [{ item = 'gun', gun.spent = 9 }, { item = 'gun', equipped = true }] }");
    fire(scene, 2);
    EXPECT_THAT(spent_of(scene), testing::ElementsAre(9, 2));
    scene.act(DropItem{{.slot = 0}});
    EXPECT_THAT(spent_of(scene), testing::ElementsAre(2));
    EXPECT_EQ(scene.get<Arsenal>("me").held, 1);
    EXPECT_EQ(scene.get<Arsenal>("me").raised, 1);
}

TEST(Rounds, RunOutOnlyWhereAnItemSuppliesThem) {
    Store scene(R"(me = { prefab = "hero", inventory = [{ item = "balls", count = 35 }] }
rich.inventory.unlimited_ammo = true)",
                "ammo.free.extends = 'ball'");
    const auto spare = [&](std::string_view who, std::string_view ammo) {
        return spare_rounds(scene.world(), scene[who], *scene.world().content().find<AmmoId>(ammo));
    };
    constexpr int endless = std::numeric_limits<int>::max();
    EXPECT_EQ(spare("me", "ball"), 35);
    EXPECT_EQ(spare("me", "dart"), 0);
    EXPECT_EQ(spare("me", "free"), endless);
    EXPECT_EQ(spare("rich", "ball"), endless);
    EXPECT_EQ(spare("floor", "ball"), endless);
    take_rounds(scene.world(), scene["me"], *scene.world().content().find<AmmoId>("ball"), 18);
    EXPECT_EQ(spare("me", "ball"), 17);
}

TEST(Rounds, ThoseThatComeBackToAFullInventoryAreDropped) {
    Store scene("me = { prefab = 'hero', inventory = { capacity = 1, items = [{ item = 'balls', count = 16 }] } }");
    return_rounds(scene.world(), scene["me"], *scene.world().content().find<AmmoId>("ball"), 10);
    scene.run(30);
    EXPECT_EQ(scene.held("balls"), 20);
    EXPECT_EQ(scene.lying("balls"), 6);
}

}  // namespace
}  // namespace enfilade::test
