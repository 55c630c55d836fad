#include <gmock/gmock.h>

#include "enfilade/features/damage/damage.hpp"
#include "features/litter/litter.hpp"
#include "support/belongings.hpp"

namespace enfilade::test {
namespace {

TEST(Drops, EightLethalPelletsInOneTickMakeOneDeathAndOneDrop) {
    Store scene(R"(me = { prefab = "hero", arsenal = ["scatter"] }
box = { prefab = "box", position = [0, 1.6, -3], inventory = ["medkit"] })",
                R"(ammo.shot = { extends = "ball", pellets = { count = 8, spread = 1 }, damage.amount = 50 }
weapon.scatter.calibres = ["shot"])");
    scene.run(60);
    scene.run(1, {.fire = true});
    ASSERT_EQ(scene.world().events<BulletHit>().size(), 8);
    EXPECT_EQ(scene.world().events<Died>().size(), 1);
    EXPECT_EQ(scene.world().events<Dropped>().size(), 1);
    scene.run(60);
    EXPECT_EQ(scene.lying("medkit"), 1);
}

TEST(Drops, KillSaveLoadMakesNoSecondDropAndSaveKillLoadNone) {
    Store scene("box = { prefab = 'box', position = [0, 0.4, 0], inventory = ['medkit', 'key'], death.corpse = true }");
    const Bytes alive = scene.play.snapshot();
    kill(scene.world(), {scene["box"]});
    scene.reload();
    EXPECT_EQ(scene.collect<Dropped>(1).size(), 2);
    scene.reload();
    EXPECT_TRUE(scene.collect<Dropped>(60).empty());
    EXPECT_EQ(scene.lying("medkit"), 1);
    EXPECT_NE(scene.world().find<Litter>(scene.pickups("medkit").at(0)), nullptr);
    EXPECT_EQ(scene.world().find<Litter>(scene.pickups("key").at(0)), nullptr);

    scene.play = *Playthrough::restore(scene.play.game(), alive);
    scene.run(2);
    EXPECT_EQ(scene.lying("medkit"), 0);
    EXPECT_EQ(scene.held("medkit", "box"), 1);
}

TEST(Drops, ScatterButStayOnTheirSideOfThinWalls) {
    Store scene(
        R"(box = { prefab = "box", position = [0, 0.15, 0], block.size = 0.3, inventory = [{ item = "pole", count = 12 }] }
north = { position = [0, 2, -0.17], block = { shape = "box", size = [19, 4, 0.02] } }
west = { position = [-0.17, 2, 0], block = { shape = "box", size = [0.02, 4, 19] } })",
        "item.pole.prefab = 'pole'\nprefab.pole.block = { shape = 'box', size = [0.05, 0.05, 1] }");
    kill(scene.world(), {scene["box"]});
    scene.run(180);
    ASSERT_EQ(scene.pickups("pole").size(), 12);
    float furthest = 0;
    for (const EntityId pole : scene.pickups("pole")) {
        const auto& place = scene.world().get<Transform>(pole);
        for (const float end : {-0.5F, 0.5F}) {
            EXPECT_GT(std::min(place.apply({0, 0, end}).x, place.apply({0, 0, end}).z), -0.17);
        }
        furthest = std::max(furthest, glm::length(place.position));
    }
    EXPECT_GT(furthest, 1);
}

TEST(Drops, CreaturesComeOutAliveOnTheFloorApartAndOutOfTheWall) {
    Store scene(R"(box = { prefab = "box", position = [0, 0.4, 0], inventory = [{ item = "rat", count = 5 }] }
wall = { position = [0, 2, -0.5], block = { shape = "box", size = [19, 4, 0.1] } })");
    kill(scene.world(), {scene["box"]});
    const std::vector<Released> rats = scene.collect<Released>(5);
    ASSERT_EQ(rats.size(), 5);
    for (const Released& rat : rats) {
        const Vec3 at = scene.world().get<Transform>(rat.other).position;
        EXPECT_FALSE(is_dead(scene.world(), rat.other));
        EXPECT_NEAR(at.y, 0.2, 0.01);
        EXPECT_GT(at.z, -0.3);
        for (const Released& other : rats) {
            EXPECT_TRUE(&other == &rat ||
                        glm::distance(at, scene.world().get<Transform>(other.other).position) > 0.39F);
        }
    }
}

TEST(Drops, WithoutItsArmItDropsTheSwordInItsHandAndKeepsTheRest) {
    constexpr std::string_view knight = R"(
item.sword.weapon = "stinger"
anatomy.knight.limbs.trunk.shapes = [{ shape = "box", position = [0, 1, 0], size = [0.4, 2, 0.3] }]
anatomy.knight.limbs.arm = { parent = "trunk", stats.health = 5, loss.disarm = true, shapes = [{ shape = "sphere", position = [0.5, 1.3, 0], radius = 0.2 }] }
model.knight.parts = [{ shape = "box", name = "trunk" }, { shape = "box", name = "arm" }]
ammo.heavy = { extends = "ball", damage.amount = 20 }
prefab.knight = { model = "knight", anatomy = "knight", stats.health.max = 100, inventory = ["key", "sword", "gun"] })";
    for (const std::string_view arsenal : {"", ", arsenal = []"}) {
        Store scene(std::format("knight = {{ prefab = 'knight', position = [-0.5, 0.36, -3]{} }}\n"
                                "me = {{ prefab = 'hero', arsenal = ['cannon'] }}",
                                arsenal),
                    std::string(knight) + "\nweapon.cannon = { calibres = ['heavy'], handling.spread = 0 }");
        scene.run(60);
        EXPECT_EQ(scene.collect<LimbLost>(1, {.fire = true}).size(), 1);
        scene.reload();
        scene.run(120);
        EXPECT_EQ(scene.lying("sword"), 1);
        EXPECT_EQ(scene.held("sword", "knight"), 0);
        EXPECT_EQ(scene.held("gun", "knight") + scene.held("key", "knight"), 2);
        EXPECT_FALSE(equip_item(scene.world(), scene["knight"], 1));
    }
}

}  // namespace
}  // namespace enfilade::test
