#include <gmock/gmock.h>

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/world/solids.hpp"
#include "features/weapons/yard.hpp"

namespace enfilade::test {
namespace {

void swing(TestScene& scene) {
    scene.run(40);
    scene.run(1, {.fire = true});
    scene.run(70);
}

TEST(Blows, OneLandsAfterItsWindUpAndHurtsOnce) {
    TestScene scene = yard(player_with("club") + "a = { prefab = 'post', position = [0, 0, -1.5] }");
    scene.run(40);
    EXPECT_EQ(scene.collect<Swung>(1, {.fire = true}).size(), 1U);
    EXPECT_EQ(scene.collect<Hurt>(28).size(), 0U);
    const std::vector<Hurt> hurts = scene.collect<Hurt>(1);
    ASSERT_EQ(hurts.size(), 1U);
    EXPECT_EQ(hurts[0].source, scene["player"]);
    scene.run(100);
    EXPECT_EQ(stat_of(scene, "a"), 990);
    EXPECT_EQ(scene.collect<Struck>(300, {.fire = true}).size(), 5U);
}

TEST(Blows, MeetWhatIsInReachAndInTheArcUpToTheirLimit) {
    TestScene scene = yard(player_with("club") + R"(
too_far = { prefab = "post", position = [0, 0, -2.3] }
near_middle = { prefab = "post", position = [-0.6, 0, -1.6] }
further_out = { prefab = "post", position = [0.9, 0, -1.5] }
third = { prefab = "post", position = [-1.25, 0, -1.2] }
behind = { prefab = "post", position = [0, 0, 1] })");
    swing(scene);
    EXPECT_EQ(stat_of(scene, "near_middle"), 990);
    EXPECT_EQ(stat_of(scene, "further_out"), 990);
    for (const char* spared : {"too_far", "third", "behind"}) {
        EXPECT_EQ(stat_of(scene, spared), 1000) << spared;
    }
}

TEST(Blows, AreStoppedByAWall) {
    TestScene scene = yard(player_with("club") + R"(
wall = { position = [0, 0, -0.8], block = { shape = "box", size = [9, 9, 0.02] } }
a = { prefab = "post", position = [0, 0, -1.2] })");
    scene.run(40);
    EXPECT_EQ(scene.collect<Struck>(40, {.fire = true}).at(0).entity, scene["wall"]);
    EXPECT_EQ(stat_of(scene, "a"), 1000);
}

TEST(Blows, AreTakenByAShield) {
    TestScene scene =
        yard(player_with("club") + "a = { prefab = 'bruiser', position = [0, 0, -1.5], anatomy = 'guarded' }", R"(
anatomy.guarded.extends = "bruiser"
anatomy.guarded.limbs.trunk.armour.shield = { shape = "box", size = [1, 1, 0.02], position = [0, 1.5, 0.4], surface = "steel" })");
    scene.run(40);
    const std::vector<Hurt> hurts = scene.collect<Hurt>(60, {.fire = true});
    ASSERT_EQ(hurts.size(), 1U);
    EXPECT_GE(hurts[0].absorbed, 5);
    EXPECT_GE(stat_of(scene, "a"), 995);
}

TEST(Blows, FindTheLimbThatThePlayerLooksAt) {
    TestScene scene = yard(player_with("club") + "a = { prefab = 'bruiser', position = [0, 0, -1.5] }");
    scene.run(40);
    EXPECT_EQ(scene.collect<Hurt>(60, {.fire = true}).at(0).limb, "trunk");
    scene.run(1, {.turn = {0, 9 * degree}});
    const Hurt high = scene.collect<Hurt>(60, {.fire = true}).at(0);
    EXPECT_EQ(high.limb, "jaw");
    EXPECT_EQ(high.amount, 30);
}

TEST(Blows, ShoveALooseBodyAndThePlayerByTheirMomentum) {
    TestScene scene = yard(player_with("club") + R"(
ball = { position = [0, 1.66, -1.5], block = { shape = "box", size = 0.5 }, body = { mass = 40, gravity_factor = 0 } })");
    scene.run(40);
    EXPECT_EQ(scene.collect<Shoved>(31, {.fire = true}).size(), 1U);
    EXPECT_NEAR(scene.get<Body>("ball").velocity.z, -160.0 / 40, 0.1);

    TestScene duel = yard(player_with("club") + R"(
foe = { prefab = "bruiser", position = [0, 0, 1.5], arsenal = ["club"], intent = { trigger = true, object = "player" } })");
    for (int tick = 0; tick < 100 && duel.world().events<Shoved>().empty(); ++tick) {
        duel.run(1);
    }
    EXPECT_NEAR(glm::length(duel.get<Stance>("player").velocity), 160.0 / 80, 0.01);
    EXPECT_LT(duel.get<Stance>("player").velocity.z, -1.5);
    EXPECT_EQ(stat_of(duel, "player"), 90);
}

TEST(Blows, TwoThatLandInOneTickFellBothFighters) {
    TestScene scene = yard(R"(
a = { prefab = "bruiser", stats.health.max = 5, arsenal = ["club"], intent.trigger = true }
b = { prefab = "bruiser", stats.health.max = 5, arsenal = ["club"], intent.trigger = true, position = [0, 0, -1.5], rotation = [0, 180, 0] })");
    EXPECT_EQ(scene.collect<Died>(100).size(), 2U);
}

TEST(Blows, ThePlayerAlwaysHasOneAndItHoldsTheirFire) {
    for (const bool holstered : {false, true}) {
        TestScene scene = yard(player_with("rifle") + "a = { prefab = 'post', position = [0, 0, -1.5] }");
        scene.run(1, {.holster = holstered});
        scene.run(40);
        const std::vector<Swung> swings = scene.collect<Swung>(1, {.melee = true});
        EXPECT_EQ(scene.world().content()[swings.at(0).use.weapon].name(), "knife");
        EXPECT_EQ(scene.collect<Fired>(25, {.fire = true}).size(), 0U);
        EXPECT_LE(stat_of(scene, "a"), 965);
        EXPECT_EQ(scene.collect<Fired>(25, {.fire = true}).empty(), holstered);
    }
}

TEST(Blows, ASaveInMidSwingOrMidDrawChangesNothing) {
    for (const char* weapon : {"sword", "bow", "staff"}) {
        const std::string objects = player_with(weapon) + std::format(R"(
foe = {{ prefab = "bruiser", position = [0, 0, -1.8], arsenal = ["{}"], intent = {{ trigger = true, object = "player" }} }})",
                                                                      weapon);
        TestScene straight = yard(objects);
        TestScene saved(straight.play.game());
        for (int tick = 0; tick < 150; ++tick) {
            const Command command{.fire = tick % 70 < 65, .melee = tick == 100};
            straight.run(1, command);
            saved.run(1, command);
            if (tick % 7 == 0) {
                saved.reload();
            }
            ASSERT_EQ(saved.play.hash(), straight.play.hash()) << weapon << " " << tick;
        }
        EXPECT_LT(stat_of(saved, "foe"), 1000) << weapon;
    }
}

TEST(Blows, WeaponsThatAreNeitherOrBothAreRefused) {
    using testing::HasSubstr;
    EXPECT_THAT(problems_in("weapon.a.title = 'A'"), testing::ElementsAre(HasSubstr("must list at least one")));
    EXPECT_THAT(problems_in("weapon.rifle.melee.reach = 2", Base::common),
                testing::Contains(HasSubstr("must be empty for a melee weapon")));
    EXPECT_THAT(problems_in("prefab.a.arsenal.melee = 'rifle'", Base::common),
                testing::ElementsAre(HasSubstr("must be a melee weapon")));
    EXPECT_THAT(problems_in("level.test.objects.a.intent.object = 'b'"),
                testing::ElementsAre(HasSubstr("has no object \"b\"")));
}

}  // namespace
}  // namespace enfilade::test
