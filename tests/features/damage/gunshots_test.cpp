#include <gtest/gtest.h>

#include "enfilade/features/limbs/limbs.hpp"
#include "support/gunfire.hpp"

namespace enfilade::test {
namespace {

constexpr const char* one_person = R"(a = { prefab = "person" })";

TEST(Gunshots, AHitFindsItsLimbAndIsCreditedToItsShooter) {
    for (const auto& [x, y, limb, amount] : std::vector<std::tuple<float, float, std::string, float>>{
             {0, 1.35F, "chest", 40}, {0.27F, 1.3F, "right_upper_arm", 20}, {0, 1.7F, "head", 160}}) {
        Gunfire scene(one_person);
        const auto hurts = scene.shoot_at(x, y);
        ASSERT_EQ(hurts.size(), 1U);
        EXPECT_TRUE(hurts[0].limb == limb && hurts[0].source == scene["sniper"] && hurts[0].entity == scene["a"]);
        EXPECT_NEAR(hurts[0].amount, amount, 0.01);
        EXPECT_NEAR(scene.stat("a"), std::max(100 - amount, 0.0F), 0.01);
    }
    EXPECT_TRUE(Gunfire(one_person).shoot_at(0, 0.3F).empty()) << "between the legs";
}

TEST(Gunshots, TheShippedHumanoidIsTheRulesOwn) {
    Gunfire scene("");
    BodyPlan shipped = scene.world().content()[scene.id<AnatomyId>("humanoid")].get<BodyPlan>();
    shipped.effects = {};
    const BodyPlan preset = humanoid(scene.id<StatId>("health"), scene.id<SurfaceId>("flesh"));
    EXPECT_TRUE(identical(type_of<BodyPlan>(), &shipped, &preset));
}

TEST(Gunshots, EightLethalPelletsInOneTickMakeOneDeath) {
    Gunfire scene(one_person);
    for (int pellet = 0; pellet < 8; ++pellet) {
        scene.shoot({0, 1.68F, -2}, {0.01F * static_cast<float>(pellet), 1.68F, 0});
    }
    scene.run(1);
    EXPECT_EQ(scene.world().events<BulletHit>().size(), 8U);
    ASSERT_EQ(scene.world().events<Died>().size(), 1U);
    EXPECT_EQ(scene.world().events<Died>()[0].killer, scene["sniper"]);
    EXPECT_EQ(scene.world().events<LimbLost>().size(), 1U);
    EXPECT_TRUE(scene.collect<Died>(30).empty());
}

TEST(Gunshots, ThroughAnArmIntoTheTorsoTheSecondHitHasLessEnergy) {
    Gunfire scene(one_person);
    scene.shoot({5, 1.3F, 0}, {0, 1.3F, 0});
    const auto hurts = scene.collect<Hurt>(3);
    ASSERT_EQ(hurts.size(), 2U);
    EXPECT_TRUE(hurts[0].limb == "right_upper_arm" && hurts[1].limb == "chest");
    // 116 mm of arm, at 2 J/mm.
    EXPECT_NEAR(hurts[1].amount, 40 * (1000.0 - 232) / 1000, 0.1);
}

TEST(Gunshots, OneBulletThroughTwoShapesOfOneLimbHurtsOnceEvenAcrossATickAndASave) {
    // Apart, overlapping, and on either side of where the first tick ends.
    for (const std::string second : {"0.5", "0.05", "6"}) {
        Gunfire scene(R"(a = { prefab = "person", anatomy = "snake" }
[anatomy.snake]
surface = "flesh"
limbs.tail.shapes = [{ shape = "sphere", position = [0, 1, 0], radius = 0.05 }, { shape = "sphere", radius = 0.05, position = [0, 1, )" +
                      second + "] }]");
        scene.shoot({0, 1, -5}, {0, 1, 0});
        std::size_t hits = 0;
        for (int tick = 0; tick < 3; ++tick) {
            hits += scene.collect<BulletHit>(1).size();
            scene.reload();
        }
        EXPECT_EQ(hits, 2U) << second;
        EXPECT_NEAR(scene.stat("a"), 60, 0.01) << second;
    }
}

TEST(Gunshots, ARoundThatHasPiercedABarricadeIsLessLethal) {
    Gunfire scene(R"(a = { prefab = "person" }
fence = { position = [0, 1, -0.5], block = { shape = "box", size = [2, 2, 0.06] }, collider.surface = "wood" })");
    // 60 mm of wood, at 10 J/mm.
    EXPECT_NEAR(scene.shoot_at(0, 1.35F).at(0).amount, 16, 0.05);
}

TEST(Gunshots, ARicochetCanHitAnyoneItsShooterIncluded) {
    Gunfire scene(R"(sniper.prefab = "person"
wall = { position = [0, 1, 45], block = { shape = "box", size = [2, 2, 0.1] }, collider.surface = "rubber" }
[surface.rubber]
ballistics = { ricochets = true, ricochet_loss = 0.25 })");
    scene.shoot({0, 1.35F, 50.5F}, {0, 1.35F, 45});
    const auto hurts = scene.collect<Hurt>(5);
    ASSERT_EQ(hurts.size(), 1U);
    EXPECT_TRUE(hurts[0].entity == scene["sniper"] && hurts[0].direction.z > 0.9F);
    EXPECT_NEAR(hurts[0].amount, 30, 0.05);
}

TEST(Gunshots, ArmourPiecesReduceOrBlockAsTheirSurfacesSay) {
    // Light steel takes 200 J/mm of the 1,000.
    for (const auto& [thickness, amount, blocked] :
         {std::tuple("1 mm", 32.0, false), std::tuple("3 mm", 16.0, true), std::tuple("8 mm", 0.0, true)}) {
        Gunfire scene(std::string(R"(a = { prefab = "person", anatomy = "knight" }
[anatomy.knight]
extends = "humanoid"
limbs.chest.armour.plate = { shape = "box", position = [0, 1.35, 0], size = 0.3, surface = "light_steel", thickness = ")") +
                      thickness + "\" }");
        const auto hurts = scene.shoot_at(0, 1.35F);
        ASSERT_EQ(hurts.size(), 1U) << thickness;
        EXPECT_NEAR(hurts[0].amount, amount, 0.05);
        EXPECT_NEAR(hurts[0].absorbed, 40 - amount, 0.05);
        EXPECT_EQ(hurts[0].types.contains(scene.id<DamageTypeId>("blocked")), blocked);
    }
}

TEST(Gunshots, AShotThatHitsNoLimbHurtsTheRootAlone) {
    Gunfire scene(R"(a = { prefab = "person", collider = { shape = "box", size = [1, 1, 1], offset = [2, 0.5, 0] } })");
    const auto hurts = scene.shoot_at(2, 0.5F);
    ASSERT_EQ(hurts.size(), 1U);
    EXPECT_TRUE(hurts[0].limb.empty() && scene.get<Limbs>("a").injuries.empty());
    EXPECT_NEAR(scene.stat("a"), 60, 0.01);
}

TEST(Gunshots, LimbsTurnAndScaleWithTheirBodyInACrowd) {
    Gunfire scene(R"(crowd = { prefab = "person", position = [-90, 0, 20], row = { count = 100, step = [1.9, 0, 0.3] } }
a = { prefab = "person", position = [30, 0, 0], rotation = [0, 180, 0], scale = 2 })");
    EXPECT_EQ(scene.shoot_at(30.54F, 2.6F).at(0).limb, "left_upper_arm");
}

TEST(Statuses, AKillThroughOneIsCreditedToItsSourceAcrossASave) {
    Gunfire scene(R"(a = { prefab = "person", stats.health = 50 }
[ammo.fire]
extends = "test"
damage.chances.burn = 1
[damage_type.burn]
status = { duration = 4, period = 0.5, amount = 3 })");
    scene.shoot_at(0, 1.35F, "fire");
    scene.run(60);
    scene.reload();
    EXPECT_NEAR(scene.stat("a"), 4, 0.01);
    EXPECT_TRUE(scene.collect<Died>(57).empty());
    const auto deaths = scene.collect<Died>(1);
    ASSERT_EQ(deaths.size(), 1U) << "on the fourth pulse, two seconds after the hit";
    EXPECT_TRUE(deaths[0].killer == scene["sniper"] && deaths[0].types == DamageTypes{scene.id<DamageTypeId>("burn")});
}

TEST(Statuses, CorrosionEatsTheArmourOfRootAndLimbsThoughTheHitWasBlocked) {
    Gunfire scene(R"(a = { prefab = "person", stats.armour = 45 }
[anatomy.humanoid]
limbs.chest.stats.armour = 10
[ammo.acid]
extends = "test"
damage.types = ["corrode"]
[damage_type.corrode]
status = { duration = 5, period = 0.5, amount = 3 })");
    EXPECT_EQ(scene.shoot_at(0, 1.35F, "acid").at(0).amount, 0);
    scene.run(300);
    EXPECT_TRUE(scene.stat("a") == 100 && scene.stat("a", "armour") == 15);
    EXPECT_NEAR(scene.shoot_at(0, 1.35F).at(0).amount, 25, 0.01);
}

TEST(Statuses, SlowHoldsAShuttleBackAndDeathStopsIt) {
    Gunfire scene(R"(a = { prefab = "person", shuttle = { travel = [100, 0, 0], speed = 2 } }
[damage_type.slow]
status = { duration = 4, pace = 0.25 })");
    ASSERT_TRUE(hurt(scene.world(), scene["a"], {1, {scene.id<DamageTypeId>("slow")}}));
    scene.run(300);
    EXPECT_NEAR(scene.position("a").x, (4 * 0.5) + 2, 0.03);
    kill(scene.world(), {scene["a"]});
    scene.run(60);
    EXPECT_NEAR(scene.position("a").x, 4, 0.03);
}

}  // namespace
}  // namespace enfilade::test
