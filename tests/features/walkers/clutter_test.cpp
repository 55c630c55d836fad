#include <format>

#include "enfilade/features/items/openings.hpp"
#include "enfilade/physics/physics.hpp"
#include "features/walkers/grounds.hpp"
#include "support/soak.hpp"

namespace enfilade::test {
namespace {

std::string crate_at(const std::string& name, float x, float z, const std::string& size = "1") {
    return name + " = { block = { shape = 'box', size = " + size + " }, body.mass = 200, position = [" +
           std::to_string(x) + ", 0.5, " + std::to_string(z) + "] }\n";
}

EntityId raise(Grounds& scene, const std::string& prefab, Vec3 position, float yaw = 0) {
    const EntityId made = scene.world().spawn(*scene.world().content().find<PrefabId>(prefab), {position, facing(yaw)});
    scene.run(1);
    return made;
}

/// Sends `one` off, and returns how near its middle comes to a box of this size that stands as `entity` does.
float nearest_pass(Grounds& scene, Vec3 goal, EntityId entity, Vec3 size, bool run = false) {
    float least = 100;
    scene.send("one", goal, 0.1F, run);
    scene.settle(20, [&] {
        const Transform& place = scene.world().get<Transform>(entity);
        const Vec3 own = glm::conjugate(place.rotation) * (scene.position("one") + Vec3(0, 0.5F, 0) - place.position);
        least = std::min(least, glm::distance(own, Extent{-size / 2.0F, size / 2.0F}.nearest(own)));
    });
    return least;
}

TEST(Clutter, ALooseCrateIsWalkedRoundAndALowOneSteppedOver) {
    for (const bool run : {false, true}) {
        Grounds scene(open_ground + crate_at("crate", 0, 0));
        EXPECT_THAT(nearest_pass(scene, north_side, scene["crate"], Vec3(1), run),
                    testing::AllOf(testing::Gt(0.2F), testing::Lt(0.6F)));
        EXPECT_EQ(scene.walking("one"), Walking::arrived);
    }
    Grounds scene(open_ground + crate_at("tray", 0, 0, "[1, 0.2, 1]"));
    scene.send("one", north_side);
    scene.settle(10, [&] { ASSERT_NEAR(scene.position("one").x, 0, 0.01F); });
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
}

TEST(Clutter, ASpawnedWallIsWalkedRoundAtAnyAngle) {
    for (const float angle : {0.0F, 20.0F, 45.0F, 80.0F, 90.0F}) {
        Grounds scene(open_ground + "[prefab.wall]\nblock = { shape = 'box', size = [10, 2, 0.3] }");
        const EntityId wall = raise(scene, "wall", {0, 1, 0}, angle * degree);
        EXPECT_GT(nearest_pass(scene, north_side, wall, {10, 2, 0.3F}), 0.2F) << angle;
        EXPECT_EQ(scene.walking("one"), Walking::arrived) << angle;
    }
}

TEST(Clutter, AWalkerComesBackOutOfAPocketOfCrates) {
    Grounds scene(open_ground + crate_at("back", 0, 3, "[4, 1, 0.6]") + crate_at("left", -1.7F, 5.5F, "[0.6, 1, 4]") +
                  crate_at("right", 1.7F, 5.5F, "[0.6, 1, 4]"));
    float farthest_back = 0;
    scene.send("one", north_side);
    scene.settle(15, [&] { farthest_back = std::max(farthest_back, scene.position("one").z); });
    EXPECT_GT(farthest_back, 7.7F);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
}

TEST(Clutter, TheOpenLeafOfADoorAndMachineryThatHasMovedAreWalkedRound) {
    Grounds scene(divided_ground + leaf + "body = 'driven', door = { hinge = [-0.6, 0, 0], swing = -90 } }");
    ASSERT_TRUE(open(scene.world(), scene["leaf"]));
    scene.get<Transform>("one").position = {0, 0, 0.7F};
    scene.run(120);
    ASSERT_NEAR(scene.position("leaf").z, 0.6F, 0.01F) << "it stands out from the wall, across the short way";
    EXPECT_GT(nearest_pass(scene, north_side, scene["leaf"], {1.2F, 2, 0.1F}), 0.2F);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);

    Grounds yard(open_ground + "cart = { block = { shape = 'box', size = 2 }, position = [8, 1, 0], body = 'driven' }");
    yard.get<Transform>("cart").position.x = 0;
    EXPECT_GT(nearest_pass(yard, north_side, yard["cart"], Vec3(2)), 0.2F);
    EXPECT_EQ(yard.walking("one"), Walking::arrived);
}

TEST(Clutter, ThatFillsADoorwayIsPushedThroughIfItIsLooseAndElseBlocksUntilItIsGone) {
    Grounds loose(divided_ground + crate_at("crate", 4, 0));
    loose.send("one", north_side);
    loose.settle(15);
    EXPECT_EQ(loose.walking("one"), Walking::arrived);

    Grounds scene(divided_ground + "[prefab.plug]\nblock = { shape = 'box', size = 1 }");
    const EntityId plug = raise(scene, "plug", {4, 0.5F, 0});
    EXPECT_THAT(nearest_pass(scene, north_side, plug, Vec3(1)), testing::AllOf(testing::Gt(0.2F), testing::Lt(0.7F)));
    EXPECT_EQ(scene.walking("one"), Walking::blocked);
    scene.world().destroy(plug);
    scene.run(400);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
}

TEST(Clutter, OnTheGoalLetsAWalkerComeAsNearAsItCan) {
    Grounds scene(open_ground + crate_at("crate", 0, 0));
    EXPECT_GT(nearest_pass(scene, {0, 0, -0.4F}, scene["crate"], Vec3(1)), 0.2F);
    EXPECT_EQ(scene.walking("one"), Walking::blocked);
    EXPECT_LT(glm::distance(scene.position("one"), Vec3(0, 0, -0.8F)), 0.35F);
    scene.send("one", north_side);
    EXPECT_EQ(scene.walking("one"), Walking::moving);
}

TEST(Clutter, StrewnAtRandomAmongWallsIsNoTrap) {
    for (int seed = 0; seed < rounds(10, 200); ++seed) {
        Random random = Random{7}.fork(static_cast<std::uint64_t>(seed));
        std::string toml = open_ground + ranks("rank", {-2, 10}, 1, 5);
        for (int i = 0; i < 14; ++i) {
            toml += std::format(
                "thing{} = {{ block = {{ shape = 'box', size = [{}, 1.2, {}] }}, position = [{}, 0.6, {}], "
                "rotation = [0, {}, 0]{} }}\n",
                i, random.between(0.4F, 2.6F), random.between(0.2F, 1), random.between(-6, 6), random.between(-7, 4),
                random.between(0, 180), i < 4 ? "" : ", body = { mass = 200, gravity_factor = 0 }");
        }
        Grounds scene(toml);
        for (const auto [entity, walker] : scene.world().each<Walker>()) {
            walk_to(scene.world(), entity, {0, 0, -10.5F}, 1.5F, true);
        }
        scene.settle(30);
        EXPECT_EQ(scene.count(Walking::arrived), 6) << seed;
    }
}

TEST(Clutter, ACrowdGetsPastItExactlyAcrossSaves) {
    std::string toml = divided_ground + ranks("rank", {-3, 8}, 3, 6);
    for (int i = 0; i < 5; ++i) {
        toml += crate_at("crate" + std::to_string(i), static_cast<float>((2 * i) - 3), i % 2 == 0 ? 4.5F : 2.5F);
    }
    const auto game = make_game(toml + "[prefab.wall]\nblock = { shape = 'box', size = [3, 2, 0.3] }");
    Grounds straight(game);
    Grounds saved(game, 1, 2);
    for (Grounds* scene : {&straight, &saved}) {
        raise(*scene, "wall", {3, 1, -2.5F}, 0.3F);
        for (const auto [entity, walker] : scene->world().each<Walker>()) {
            walk_to(scene->world(), entity, north_side, 2, true);
        }
    }
    straight.settle(25, [&] {
        saved.run(1);
        if (saved.world().tick() % 97 == 0) {
            saved.reload();
        }
        for (const auto [entity, walker] : straight.world().each<Walker>()) {
            const Vec3 waist = straight.world().get<Transform>(entity).position + Vec3(0, 0.5F, 0);
            ASSERT_TRUE(straight.world().physics().has_room({entity, waist, 0.15F, 1})) << waist.x << ", " << waist.z;
        }
    });
    EXPECT_EQ(straight.count(Walking::arrived), 19);
    EXPECT_EQ(saved.play.hash(), straight.play.hash());
}

TEST(NavigationContent, IsAskedOfWhatIsSpawnedAndRemovedToo) {
    using testing::ElementsAre;
    using testing::HasSubstr;
    const std::string cast = R"(
prefab.imp.walker = {}
prefab.ogre.walker.radius = 1
group.mob.prefabs = { imp = 1, ogre = 1 }
level.test.objects.floor.block = { shape = "box", size = [9, 1, 9] }
level.test.objects.far = { block.shape = "box", position = [40, 0, 0] }
level.test.objects.gate = { block.shape = "box", body = "driven" }
)";
    const std::string mesh = cast + "level.test.navigation.regions = [{ size = [9, 9, 9] }]\n";
    const auto rule = [](const std::string& action) {
        return "level.test.rules.r = { when = 'start', do = [" + action + "] }";
    };
    for (const std::string& use : {std::string("level.test.objects.n.spawner.prefab = 'ogre'"),
                                   std::string("level.test.objects.n.spawner.waves = [{ count = 1, prefab = 'ogre' }]"),
                                   rule("{ spawn = { prefab = 'ogre', at = 'floor' } }")}) {
        EXPECT_THAT(problems_in(cast + use), ElementsAre(HasSubstr(R"("ogre" needs ground)"))) << use;
    }
    EXPECT_THAT(problems_in(mesh + "level.test.objects.n.spawner.group = 'mob'"),
                ElementsAre(HasSubstr(R"("ogre" is wider)")));
    EXPECT_THAT(problems_in(mesh + rule("{ remove = 'floor' }")), ElementsAre(HasSubstr(R"(body = "driven")")));
    EXPECT_THAT(problems_in(mesh + rule("{ remove = 'far' }, { remove = 'gate' }")), ElementsAre());
}

}  // namespace
}  // namespace enfilade::test
