#include "enfilade/features/items/openings.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "features/walkers/grounds.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void expect_to_wait_at_the_wall(Grounds& scene) {
    scene.send("one", north_side, 0.1F, true);
    scene.settle(5);
    EXPECT_EQ(scene.walking("one"), Walking::blocked);
    // Half the wall, and a radius, beyond its middle.
    EXPECT_NEAR(glm::distance(scene.position("one"), north_side), 6.5F, 0.1F);
    scene.send("one", north_side, 0.1F, true);
    EXPECT_EQ(scene.walking("one"), Walking::blocked);
}

TEST(Ways, ADoorOpensOneOnceItHasSlidAsideAndShutsItAgain) {
    Grounds scene(divided_ground + door_leaf);
    expect_to_wait_at_the_wall(scene);
    ASSERT_TRUE(open(scene.world(), scene["leaf"]));
    scene.run(30);
    EXPECT_EQ(scene.walking("one"), Walking::blocked);
    scene.run(240);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);

    scene.send("one", -north_side);
    scene.run(30);
    ASSERT_TRUE(close(scene.world(), scene["leaf"]));
    scene.settle(10);
    EXPECT_EQ(scene.walking("one"), Walking::blocked);
    EXPECT_LT(scene.position("one").z, 0);
}

TEST(Ways, ADestroyedGateOpensOneAndASaveRemembersIt) {
    Grounds scene(divided_ground + leaf + "stats.health = 50 }");
    expect_to_wait_at_the_wall(scene);
    kill(scene.world(), {scene["leaf"]});
    scene.run(2);
    scene.reload();
    scene.settle(5);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
}

TEST(Ways, MachineryOpensOneByMovingAway) {
    Grounds scene(divided_ground + leaf + "body = 'driven' }");
    expect_to_wait_at_the_wall(scene);
    scene.get<Transform>("leaf").position.y += 2;
    scene.run(240);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
}

TEST(Ways, TheShippedDoorLetsAWalkerThroughAtAnyAngle) {
    for (const int angle : {0, 20, 45}) {
        const Quat turn = facing(static_cast<float>(angle) * degree);
        const auto placed = [&](Vec3 place) {
            place = turn * place;
            return "position = [" + std::to_string(place.x) + ", " + std::to_string(place.y) + ", " +
                   std::to_string(place.z) + "], rotation = [0, " + std::to_string(angle) + ", 0] }\n";
        };
        std::string toml = open_ground + "door = { prefab = 'locker_door', door.open = true, " + placed(Vec3(0));
        toml += "west = { block = { shape = 'box', size = [20, 3, 0.2] }, " + placed({-10.65F, 1.5F, 0});
        toml += "east = { block = { shape = 'box', size = [20, 3, 0.2] }, " + placed({10.65F, 1.5F, 0});
        Grounds scene(toml, Base::common);
        scene.send("one", north_side, 0.1F, true);
        scene.settle(5);
        EXPECT_EQ(scene.walking("one"), Walking::arrived) << angle;
    }
}

TEST(Ways, AWideWalkerHasAMeshOfItsOwn) {
    Grounds scene(divided_ground + R"(ram = { walker = { radius = 1, speed = 4 }, position = [6, 0, 6] }
[[level.test.navigation.sizes]]
radius = 1
[[level.test.navigation.sizes]]
radius = 0.3
)");
    scene.send("one", north_side, 0.1F, true);
    scene.send("ram", {6, 0, -6});
    scene.settle(6);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
    EXPECT_EQ(scene.walking("ram"), Walking::blocked);
}

TEST(Ways, ThePlayerIsOfferedOneToo) {
    Grounds scene(divided_ground);
    const std::vector<Vec3> corners = path_between(scene.world(), -north_side, north_side);
    ASSERT_GE(corners.size(), 2);
    EXPECT_NEAR(corners.front().x, 4, 0.6F);
    EXPECT_LT(glm::distance(corners.back(), north_side), 0.01F);
    EXPECT_TRUE(path_between(scene.world(), {100, 0, 0}, north_side).empty());
}

TEST(PathBudget, ServesSoManyATickAndTheLongestWaitingFirst) {
    std::string toml = divided_ground + ranks("rank", {-10, 3}, 1, 9);
    toml.insert(toml.find("regions ="), "paths_per_tick = 2\n");
    Grounds scene(toml);
    const auto walkers = scene.world().each<Walker>();
    for (std::size_t tick = 0; tick < 5; ++tick) {
        // Those that have been served ask again at once.
        for (const auto [entity, walker] : walkers) {
            walk_to(scene.world(), entity, {tick % 2 == 0 ? -10 : 0, 0, -6}, 1);
        }
        scene.run(1);
        std::size_t served = 0;
        for (const auto [entity, walker] : walkers) {
            served += walker.route.planned ? 1 : 0;
        }
        EXPECT_EQ(served, 2 * (tick + 1));
        EXPECT_EQ(scene.count(Walking::moving), 10);
    }
}

TEST(PathBudget, AChaseSeldomNeedsAPath) {
    Grounds scene(divided_ground);
    Vec3 quarry(-8, 0, -3);
    std::optional<Vec3> planned;
    int searches = 0;
    for (int tick = 0; tick < 600 && scene.walking("one") != Walking::arrived; ++tick) {
        quarry.z -= 0.8F * tick_seconds;
        scene.send("one", quarry, 1, true);
        scene.run(1);
        const Route& route = scene.get<Walker>("one").route;
        searches += route.corners.size() > 1 && route.planned != planned ? 1 : 0;
        planned = route.planned;
    }
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
    EXPECT_THAT(searches, testing::AllOf(testing::Ge(1), testing::Le(3)));
}

TEST(NavigationContent, IsRefusedWithTheCause) {
    const std::string floor = "[level.test.objects]\nfloor.block = { shape = 'box', size = [9, 1, 9] }\n";
    const auto problems = [&](const std::string& navigation, const std::string& objects = "") {
        return problems_in("[level.test.navigation]\n" + navigation + "\n" + floor + objects);
    };
    const std::string region = "regions = [{ size = [9, 9, 9] }]\n";
    EXPECT_THAT(problems(region, "one.walker = {}"), ElementsAre());
    EXPECT_THAT(problems_in(floor + "one.walker = {}"), ElementsAre(HasSubstr("give the level navigation.regions")));
    EXPECT_THAT(problems("regions = []"), ElementsAre(HasSubstr("at least one")));
    EXPECT_THAT(problems("regions = [{ centre = [0, 20, 0], size = [9, 9, 9] }]"), ElementsAre(HasSubstr("no ground")));
    EXPECT_THAT(problems("regions = [{ size = [1200, 9, 1200] }]"), ElementsAre(HasSubstr("too large")));
    EXPECT_THAT(problems(region + "sizes = [{}, { radius = 1 }, { radius = 2 }]"), ElementsAre(HasSubstr("or two")));
    EXPECT_THAT(problems(region, "one.walker.radius = 1"), ElementsAre(HasSubstr("wider than any")));
    EXPECT_THAT(problems(region, "one = { walker = {}, block.shape = 'box' }"), ElementsAre(HasSubstr("\"walking\"")));
}

TEST(NavigationContent, AWalkerSpawnedWhereThereIsNoneIsBlocked) {
    Grounds scene("[prefab.walker]\nwalker = {}");
    const EntityId walker = scene.world().spawn(*scene.world().content().find<PrefabId>("walker"), {});
    scene.run(1);
    walk_to(scene.world(), walker, north_side, 1);
    scene.run(1);
    EXPECT_EQ(walking_of(scene.world(), walker), Walking::blocked);
}

}  // namespace
}  // namespace enfilade::test
