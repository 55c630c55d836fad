#include <gmock/gmock.h>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/world/solids.hpp"
#include "features/litter/litter.hpp"
#include "support/gunfire.hpp"

namespace enfilade::test {
namespace {

/// Its limbs have no shapes, so each is a box round its part.
const std::string crane = R"(
[prefab.crane]
stats.health = 500
model = "crane"
anatomy = "crane"
[model.crane]
parts = [
    { shape = "box", size = [0.4, 2, 0.4], position = [0, 1, 0], name = "mast" },
    { shape = "box", size = [2, 0.2, 0.2], position = [1.2, 1, 0], pivot = [0, 1, 0], parent = "mast", name = "jib" },
    { shape = "box", size = [0.2, 0.4, 0.2], position = [2, -0.3, 0], parent = "jib", name = "hook" },
]
[anatomy.crane]
limbs.mast.vital = true
limbs.jib = { parent = "mast", stats.health = 30 }
limbs.hook.parent = "jib")";

TEST(Remains, LimbsAreHitWhereThePoseHasThem) {
    Gunfire scene(R"(a = { prefab = "crane", pose.parts.jib.rotation = [0, 0, 90] })" + crane);
    EXPECT_TRUE(scene.shoot_at(1.5F, 2).empty());
    EXPECT_EQ(scene.shoot_at(0.35F, 4).at(0).limb, "hook");
    EXPECT_LT(glm::distance(*position_of(scene.world(), scene["a"], "hook"), Vec3(0.3F, 4, 0)), 1e-4);
}

TEST(Remains, ALostLimbFliesOffWithItsChildrenAndStaysLostAfterALoad) {
    Gunfire scene(R"(a = { prefab = "crane" })" + crane);
    scene.shoot({1, 2, -5}, {1, 2, 0});
    const auto lost = scene.collect<LimbLost>(1);
    ASSERT_EQ(lost.size(), 2U);
    EXPECT_TRUE(lost[0].limb == "jib" && lost[1].limb == "hook" && lost[1].source == scene["sniper"]);
    scene.reload();
    EXPECT_TRUE(scene.collect<LimbLost>(400).empty());
    EXPECT_THAT(scene.get<Appearance>("a").without, testing::ElementsAre("jib", "hook"));
    EXPECT_TRUE(scene.shoot_at(1, 2).empty() && scene.shoot_at(2, 1.7F).empty() && !scene.dead("a"));
    EXPECT_FALSE(position_of(scene.world(), scene["a"], "hook"));

    const auto parts = scene.world().each<Litter>();
    ASSERT_EQ(parts.size(), 2U);
    const auto& jib = scene.world().get<Appearance>(parts[0].id);
    EXPECT_TRUE(jib.gore && jib.only == std::vector<std::string>{"jib"} &&
                jib.without == std::vector<std::string>{"hook"});
    for (const auto [part, litter] : parts) {
        const Vec3 centre = centre_of(scene.world(), part);
        EXPECT_TRUE(centre.y > 0 && centre.y < 0.25F && centre.z > 0.3F) << "on the floor, beyond the crane";
    }
}

TEST(Remains, KillSaveLoadIsStillDeadAndSaveKillLoadIsAlive) {
    Gunfire scene(R"(a = { prefab = "person", death.leaves = "stain" }
b = { prefab = "person", position = [3, 0, 0], death.corpse = false }
[prefab.stain])");
    const Bytes before = scene.play.snapshot();
    scene.shoot({3, 1.7F, -5}, {3, 1.7F, 0});
    scene.shoot({0, 1.7F, -5}, {0, 1.7F, 0});
    ASSERT_EQ(scene.collect<Died>(1).size(), 2U);
    const std::size_t count = scene.world().entity_count();
    EXPECT_EQ(count, 4U) << "the floor, the sniper, a corpse and a stain";
    scene.reload();
    EXPECT_TRUE(scene.collect<Died>(60).empty());
    EXPECT_TRUE(scene.dead("a") && scene["b"] == EntityId::none && scene.world().entity_count() == count);

    scene.play = *Playthrough::restore(scene.play.game(), before);
    EXPECT_TRUE(!scene.dead("a") && scene.stat("b") == 100);
    EXPECT_EQ(scene.shoot_at(0, 1.7F).at(0).limb, "head");
}

TEST(Remains, WhatBreaksThrowsItsPartsAndTheOldestLitterGoes) {
    Gunfire scene(R"(a = { prefab = "crane", death.parts = ["mast", "jib", "hook"] }
b = { prefab = "crane", position = [20, 0, 0], death.parts = ["mast", "jib", "hook"] }
[level.test.litter]
parts = 4)" + crane);
    kill(scene.world(), {scene["a"]});
    scene.run(5);
    EXPECT_TRUE(scene["a"] == EntityId::none && scene.world().each<Litter>().size() == 3);
    kill(scene.world(), {scene["b"]});
    scene.run(2);
    std::vector<Tick> ages;
    for (const auto [part, litter] : scene.world().each<Litter>()) {
        ages.push_back(litter.since);
    }
    EXPECT_THAT(ages, testing::ElementsAre(0, 5, 5, 5));
}

TEST(Remains, ABodyThatLosesEveryPartDoesNoHarm) {
    Gunfire scene(R"(a = { prefab = "crane", collider = {}, death.corpse = true })" + crane +
                  "\nlimbs.mast.stats.health = 1");
    scene.shoot_at(0, 1);
    scene.reload();
    EXPECT_TRUE(scene.dead("a"));
    scene.shoot({0, 5, 0}, {0, 0, 0});
    EXPECT_EQ(scene.collect<BulletHit>(2).at(0).entity, scene["floor"]);
}

}  // namespace
}  // namespace enfilade::test
