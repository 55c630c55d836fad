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
