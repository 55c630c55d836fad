#include "features/minds/field.hpp"
#include "features/repairs/repairs.hpp"

namespace enfilade::test {
namespace {

/// A floor with a gate of 500 health whose near side is at Z = -10. The text goes on in `[level.test.objects]`.
std::string siege(std::string_view objects) {
    return R"(
[weapon.log]
natural = true
melee = { reach = 3.6, arc = 20, wind_up = 0.3, recovery = 0.3, damage.amount = 50 }
[prefab.cart]
block = { shape = "box", size = [2, 2, 4] }
collider = { shape = "box", size = [2, 2, 4], offset = [0, 1, 0] }
body = { motion = "walking", mass = 2000 }
faction = { name = "allied", role = "structure" }
stats.health = 800
walker = { speed = 1.5, radius = 1.3, turn_rate = 30 }
arsenal = ["log"]
mind = { tree = "ram", notes.target.object = "gate" }
[prefab.friend]
extends = "dummy"
faction = { name = "allied", role = "melee" }
[prefab.cart_guard]
extends = "friend"
senses = { distraction = 0.7, except_roles = ["structure"] }
walker = {}
arsenal = ["sword"]
mind = { tree = "escort", notes.charge.object = "cart" }
[prefab.smith]
extends = "friend"
faction.role = "engineer"
walker = {}
mind.tree = "engineer"
repairer = { rate = 20, range = 2, stroke = 0.5 }
[prefab.shed]
block = { shape = "box", size = 2 }
faction = { name = "allied", role = "structure" }
stats.health = { max = 100, value = 45 }
[level.test.navigation]
regions = [{ size = [50, 8, 50] }]
sizes = [{ radius = 0.3, height = 1.8 }, { radius = 1.3, height = 2 }]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [50, 1, 50] } }
gate = { position = [0, 2, -10.25], block = { shape = "box", size = [12, 4, 0.5] }, stats.health = 500, death.corpse = true, faction = { name = "hostile", role = "structure" } }
)" + std::string(objects);
}

constexpr Tick seconds(int count) {
    return Tick{count} * ticks_per_second;
}

TEST(Ram, FellsAGateOf500AtTheTenthBlowOf50AndThenRests) {
    TestScene scene(siege("cart.prefab = 'cart'\nguard = { prefab = 'cart_guard', position = [4, 0, 0] }"),
                    Base::common);
    int blows = 0;
    for (Tick tick = 0; tick < seconds(20); ++tick) {
        for (const Hurt& blow : scene.collect<Hurt>(1)) {
            EXPECT_EQ(blow.entity, scene["gate"]);
            EXPECT_EQ(blow.source, scene["cart"]);
            EXPECT_FLOAT_EQ(blow.amount, 50);
            ++blows;
        }
        ASSERT_EQ(is_dead(scene.world(), scene["gate"]), blows >= 10) << blows;
    }
    EXPECT_EQ(blows, 10);
}

TEST(Ram, ReachesAWideGateWhoseMiddleIsOutOfReach) {
    TestScene scene(siege("cart = { prefab = 'cart', position = [5, 0, -3] }\n"
                          "guard = { prefab = 'friend', position = [9, 0, -5] }"),
                    Base::common);
    scene.run(seconds(6));
    EXPECT_LT(health_of(scene, "gate"), 500);
    EXPECT_GT(scene.position("cart").x, 4);
}

TEST(Ram, TakesNoStructureEnemyOrFarFriendForAnEscort) {
    TestScene scene(siege(R"(cart.prefab = "cart"
shed = { prefab = "shed", position = [4, 1, 0] }
foe = { prefab = "friend", faction.name = "hostile", position = [-3, 0, 0] }
far = { prefab = "friend", position = [-9.5, 0, 0] })"),
                    Base::common);
    scene.run(seconds(2));
    EXPECT_NEAR(scene.position("cart").z, 0, 0.01);
    scene.get<Transform>("far").position.x = -8.5F;
    scene.run(seconds(2));
    EXPECT_LT(scene.position("cart").z, -1.5);
}

TEST(Ram, StopsWhenItsEscortDies) {
    TestScene scene(siege("cart = { prefab = 'cart', position = [0, 0, 10] }\n"
                          "guard = { prefab = 'cart_guard', position = [4, 0, 10] }"),
                    Base::common);
    scene.run(seconds(2));
    EXPECT_LT(scene.position("cart").z, 8.5);
    strike(scene, "gate", "guard", 1000);
    scene.run(seconds(1));
    const Vec3 stopped = scene.position("cart");
    scene.run(seconds(2));
    EXPECT_LT(glm::distance(scene.position("cart"), stopped), 0.01);
}

TEST(Escort, FightsWhatComesNearItsChargeAndLeavesTheRest) {
    TestScene scene(siege(R"(cart = { prefab = "shed", position = [0, 1, 10] }
guard = { prefab = "cart_guard", position = [4, 0, 10], senses.field_of_view = 360 }
near = { prefab = "friend", faction.name = "hostile", position = [8, 0, 10] }
far = { prefab = "friend", faction.name = "hostile", position = [16, 0, 10] })"),
                    Base::common);
    scene.run(seconds(12));
    EXPECT_TRUE(is_dead(scene.world(), scene["near"]));
    EXPECT_EQ(health_of(scene, "far"), 100);
    EXPECT_LT(glm::distance(scene.position("guard"), Vec3(0, 0, 10)), 6.5);
}

TEST(Raider, RunsAtItsTargetAndStrikesItsSide) {
    TestScene scene(siege(R"(cart = { prefab = "cart", mind.asleep = true }
raider = { prefab = "cart_guard", faction.name = "hostile", position = [0, 0, 14], mind = { tree = "raider", notes.target.object = "cart" } })"),
                    Base::common);
    scene.run(seconds(8));
    EXPECT_LT(health_of(scene, "cart"), 800);
}

TEST(Engineer, RepairsAtItsRateUpToTheMaximumAndNoFurther) {
    TestScene scene(siege("shed = { prefab = 'shed', position = [0, 1, 0] }\n"
                          "smith = { prefab = 'smith', position = [6, 0, 0] }"),
                    Base::common);
    std::vector<float> amounts;
    std::vector<Tick> ticks;
    for (Tick tick = 0; tick < seconds(8); ++tick) {
        for (const Repaired& stroke : scene.collect<Repaired>(1)) {
            EXPECT_LE(scene.position("smith").x, 3.01) << "the side is at 1 m, and the range is 2 m";
            amounts.push_back(stroke.amount);
            ticks.push_back(tick);
        }
    }
    ASSERT_THAT(amounts, testing::Pointwise(testing::FloatEq(), {10, 10, 10, 10, 10, 5}));
    EXPECT_EQ(ticks.back() - ticks.front(), 5 * 30);
    EXPECT_EQ(health_of(scene, "shed"), 100);
}

TEST(Engineer, RepairsOnlyLivingStructuresOfItsSideInItsVicinity) {
    TestScene scene(siege(R"(smith.prefab = "smith"
far = { prefab = "shed", position = [17, 1, 0] }
theirs = { prefab = "shed", position = [-2.5, 1, 0], faction.name = "hostile" }
ruin = { prefab = "shed", position = [0, 1, 2.5], death.corpse = true }
wounded = { prefab = "friend", position = [1.5, 0, 0], stats.health = { max = 100, value = 45 } })"),
                    Base::common);
    strike(scene, "gate", "ruin", 1000);
    EXPECT_THAT(scene.collect<Repaired>(seconds(8)), testing::IsEmpty());
    EXPECT_EQ(health_of(scene, "far"), 45);
    scene.get<Transform>("smith").position = {3, 0, -1};
    scene.run(seconds(10));
    EXPECT_EQ(health_of(scene, "far"), 100);
}

TEST(Engineer, SeveralAddUpAndRulesHearOfIt) {
    TestScene scene(siege(R"(shed = { prefab = "shed", position = [0, 1, 0], stats.health.max = 1000 }
one = { prefab = "smith", position = [2, 0, 0] }
two = { prefab = "smith", position = [-2, 0, 0] }
[level.test.rules]
mended = { when.repaired = "shed", do = ["win"] })"),
                    Base::common);
    scene.run(seconds(1));
    const float before = health_of(scene, "shed");
    scene.run(seconds(2));
    EXPECT_FLOAT_EQ(health_of(scene, "shed") - before, 2 * 2 * 20);
    EXPECT_EQ(scene.world().outcome(), Outcome::won);
}

TEST(Siege, GoesOnAlikeFromASaveInMidStroke) {
    const auto game =
        make_game(siege(R"(cart = { prefab = "cart", position = [0, 0, -4], stats.health = { max = 800, value = 100 } }
guard = { prefab = "cart_guard", position = [4, 0, 0] }
smith = { prefab = "smith", position = [-2, 0, -4] })"),
                  Base::common);
    TestScene straight(game);
    TestScene saved(game);
    for (int leg = 0; leg < 4; ++leg) {
        straight.run(67);
        saved.run(67);
        ASSERT_EQ(saved.play.hash(), straight.play.hash());
        saved.reload();
    }
    EXPECT_GT(health_of(saved, "cart"), 100);
    EXPECT_LT(health_of(saved, "gate"), 500);
}

TEST(Siege, BadContentIsReported) {
    EXPECT_THAT(problems_in(siege(R"(smith = { prefab = "smith", repairer.rate = -1 }
[tree.odd]
root = { repair = ["structur"] })"),
                            Base::common),
                testing::UnorderedElementsAre(testing::HasSubstr("rate"), testing::HasSubstr("structur")));
}

}  // namespace
}  // namespace enfilade::test
