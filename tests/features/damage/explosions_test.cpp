#include "enfilade/features/explosions/explosions.hpp"

#include <gtest/gtest.h>

#include "enfilade/world/solids.hpp"
#include "support/gunfire.hpp"

namespace enfilade::test {
namespace {

const std::string charges = R"(
[explosion.charge]
damage = 80
radius = 9
core = 1
impulse = 40
[prefab.box]
block.shape = "box"
stats.health = 100
death.corpse = true)";

void blow_up(Gunfire& scene, Vec3 at) {
    explode(scene.world(), {scene.id<ExplosionId>("charge"), at, scene["sniper"]});
    scene.run(1);
}

TEST(Explosions, FallOffWithTheDistanceToWhatTheyHit) {
    Gunfire scene(R"(near = { prefab = "box", position = [1.2, 0.5, 0] }
middle = { prefab = "box", position = [0, 0.5, 5.5] }
far = { prefab = "box", position = [-9.6, 0.5, 0] }
hall = { prefab = "box", position = [80, 0.5, -53], scale = [200, 30, 100] })" +
                  charges);
    blow_up(scene, {0, 0.5F, 0});
    EXPECT_EQ(scene.stat("near"), 20);
    EXPECT_NEAR(scene.stat("middle"), 60, 0.01);
    EXPECT_EQ(scene.stat("far"), 100);
    EXPECT_NEAR(scene.stat("hall"), 40, 0.01);
}

TEST(Explosions, BehindSteelNothingIsHurtOrPushed) {
    Gunfire scene(R"(a = { prefab = "person", position = [0, 0, 0.5] }
player = { prefab = "player", position = [-2, 0, 0.5], stats.health = 100 }
b = { prefab = "box", position = [2, 0.5, 0.74], rotation = [0, 45, 0], body = "loose" }
c = { prefab = "person", position = [0, 0, -3] }
plate = { position = [0, 2, 0], block = { shape = "box", size = [12, 4, 0.01] }, collider.surface = "steel" })" +
                  charges);
    scene.run(30);
    blow_up(scene, {0.5F, 1, -0.05F});
    ASSERT_EQ(scene.world().events<Hurt>().size(), 1U);
    EXPECT_EQ(scene.world().events<Hurt>()[0].entity, scene["c"]);
    EXPECT_LT(glm::length(scene.get<Body>("b").velocity), 0.01F);
}

TEST(Explosions, LootIsNoCover) {
    Gunfire scene(R"(a = { prefab = "person", position = [0, 0, -3] }
loot = { pickup = "medkit", position = [0, 0.4, -0.6], scale = 5 })" +
                  charges);
    blow_up(scene, {0, 0.8F, 0.2F});
    EXPECT_NEAR(scene.stat("a"), 42, 0.5);
}

TEST(Explosions, ALowWallShieldsWhatIsBehindIt) {
    Gunfire scene(R"(open = { prefab = "person", position = [0, 0, -3] }
half = { prefab = "person", position = [0, 0, 3] }
wall = { position = [0, 0.5, 2.5], block = { shape = "box", size = [4, 1, 0.2] } })" +
                  charges);
    blow_up(scene, {0, 1, 0});
    EXPECT_NEAR(scene.stat("open"), 40, 1);
    // Of fifteen shapes, the head, neck, chest, belly and upper arms show over the wall.
    EXPECT_NEAR(scene.stat("half"), 100 - (60.0 * 6 / 15), 1);
}

TEST(Explosions, PushPropsAndThePlayerAway) {
    Gunfire scene(R"(crate = { position = [1, 0.25, 0], block = { shape = "box", size = 0.5 }, body.mass = 10 }
feather = { position = [0, 0.1, 0.5], block = { shape = "box", size = 0.2 }, body.mass = 0.01 }
player = { prefab = "player", position = [-1, 0, 0], player.mass = 5, stats.health = 500 })" +
                  charges);
    scene.run(30);
    blow_up(scene, {0, 0.25F, 0});
    EXPECT_NEAR(glm::length(scene.get<Body>("crate").velocity), 4, 0.05);
    EXPECT_GT(scene.get<Body>("crate").velocity.x, 3);
    EXPECT_NEAR(glm::length(scene.get<Body>("feather").velocity), 14, 0.1);
    scene.run(10);
    EXPECT_LT(scene.position("player").x, -1.3F);
}

TEST(Explosions, AChainOfBarrelsIsCreditedToWhoeverShotTheFirstAcrossASave) {
    Gunfire scene(R"(first = { prefab = "keg", position = [0, 0.5, 0] }
second = { prefab = "keg", position = [7, 0.5, 0] }
a = { prefab = "person", position = [11, 0, 0], stats.health = 20 }
[prefab.keg]
block.shape = "box"
stats.health = 10
death.explosion = "charge")" +
                  charges);
    scene.shoot_at(0, 0.5F);
    EXPECT_TRUE(scene["first"] == EntityId::none && scene["second"] != EntityId::none);
    scene.reload();
    EXPECT_EQ(scene.collect<Exploded>(60).size(), 2U);
    EXPECT_TRUE(scene.dead("a") && scene.get<Stats>("a").killer == scene["sniper"]);
}

TEST(Explosions, AWarheadGoesOffOnItsOwnSideOfWhatStopsIt) {
    Gunfire scene(R"(before = { prefab = "person", position = [2, 0, -1] }
behind = { prefab = "person", position = [2, 0, 1] }
plate = { position = [0, 2, 0], block = { shape = "box", size = [12, 4, 0.01] }, collider.surface = "steel" }
[ammo.shell]
extends = "test"
explosion = "charge")" +
                  charges);
    scene.shoot_at(0, 1, "shell");
    EXPECT_TRUE(scene.stat("before") < 40 && scene.stat("behind") == 100);
}

}  // namespace
}  // namespace enfilade::test
