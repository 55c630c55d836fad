#include <gtest/gtest.h>

#include "enfilade/features/items/items.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "support/gunfire.hpp"

namespace enfilade::test {
namespace {

TEST(Fighters, ADisarmedOneNoLongerSwingsItsOwnMeleeUnlessThatIsNatural) {
    for (const std::string natural : {"false", "true"}) {
        Gunfire scene(R"(a = { prefab = "person", arsenal.melee = "sword", intent.trigger = true }
[weapon.sword]
natural = )" + natural);
        EXPECT_FALSE(scene.collect<Swung>(60).empty());
        scene.shoot_at(0.27F, 1);
        scene.shoot_at(0.27F, 1);
        ASSERT_TRUE(impairment_of(scene.world(), scene["a"]).disarmed);
        EXPECT_EQ(scene.collect<Swung>(120).empty(), natural == "false");
    }
}

TEST(Fighters, OneSwingsOnlyAtATargetThatIsNear) {
    Gunfire scene(R"(a = { prefab = "dummy", arsenal = ["sword"], intent = { trigger = true, object = "sniper" } })");
    EXPECT_TRUE(scene.collect<Swung>(120).empty());
    scene.get<Transform>("sniper").position = {0, 0, 2};
    EXPECT_FALSE(scene.collect<Swung>(60).empty());
}

TEST(Fighters, ABipedWithNoCrawlOfItsOwnLiesDownWhereverItsRootIs) {
    Gunfire scene(R"(a = { model = "stick", animation = "stick", anatomy = "stick", stats.health = 500 }
[model.stick]
parts = [
    { shape = "marker", name = "root" },
    { shape = "box", size = [0.4, 0.8, 0.2], position = [0, 1.3, 0], name = "trunk", parent = "root" },
    { shape = "box", size = [0.1, 0.9, 0.1], position = [-0.15, 0.45, 0], pivot = [-0.15, 0.9, 0], name = "left", parent = "root" },
    { shape = "box", size = [0.1, 0.9, 0.1], position = [0.15, 0.45, 0], pivot = [0.15, 0.9, 0], name = "right", parent = "root" },
]
[rig.stick]
root = "root"
legs = [{ bones = ["left"] }, { bones = ["right"], phase = 0.5 }]
[anatomy.stick]
limbs = { trunk = {}, left = { stats.health = 1, loss.crawl = true } })");
    scene.shoot_at(-0.15F, 0.5F);
    scene.run(90);
    const Vec3 trunk = *position_of(scene.world(), scene["a"], "trunk");
    EXPECT_TRUE(trunk.y > 0.1F && trunk.y < 0.3F && std::abs(trunk.z) < 0.5F) << trunk.y << " " << trunk.z;
}

TEST(Fighters, ArmourTakesItsShareOffABlow) {
    Gunfire scene(R"(a = { prefab = "person", anatomy = "jacket" }
[anatomy.jacket]
limbs.chest.armour.leather = { shape = "sphere", surface = "cloth", blocks = "25%" })");
    ASSERT_TRUE(hurt(scene.world(), scene["a"], {60}, 1));
    EXPECT_TRUE(scene.stat("a") == 55 && scene.world().events<Hurt>()[0].absorbed == 15);
}

TEST(Fighters, AMedkitIsKeptWhenACurseLeavesItNothingToHeal) {
    Gunfire scene(R"(a = { prefab = "person", inventory = ["medkit"], stats.health.modifiers = [{ add = -30 }] })");
    EXPECT_FALSE(use_item(scene.world(), scene["a"], 0));
    ASSERT_TRUE(hurt(scene.world(), scene["a"], {20}));
    EXPECT_TRUE(use_item(scene.world(), scene["a"], 0));
    EXPECT_EQ(scene.stat("a"), 70);
}

TEST(Fighters, OneThatDiesInTheAirIsHitWhereItLands) {
    Gunfire scene(R"(a = { prefab = "dummy", position = [0, 12, 0] })");
    kill(scene.world(), {scene["a"]});
    scene.run(240);
    const Vec3 chest = *position_of(scene.world(), scene["a"], "chest");
    ASSERT_LT(chest.y, 0.5F);
    scene.shoot(chest + Vec3(0, 2, 0), chest);
    EXPECT_EQ(scene.collect<BulletHit>(2).at(0).entity, scene["a"]);
}

}  // namespace
}  // namespace enfilade::test
