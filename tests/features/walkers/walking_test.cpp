#include "enfilade/features/shoves/shoves.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/solids.hpp"
#include "features/walkers/grounds.hpp"

namespace enfilade::test {
namespace {

TEST(Walker, WalksAndRunsAtItsSpeedsAndStopsWhenTold) {
    Grounds scene(open_ground);
    EXPECT_EQ(scene.walking("one"), Walking::idle);
    scene.send("one", north_side, 2);
    EXPECT_NEAR(scene.settle(10), 10.0 / 2, 0.15);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);

    scene.send("one", {0, 0, -11}, 0.1F, true);
    EXPECT_EQ(scene.walking("one"), Walking::moving);
    scene.run(40);
    EXPECT_NEAR(scene.get<Walker>("one").velocity.z, -5, 0.01F);
    stop_walking(scene.world(), scene["one"]);
    scene.run(15);
    EXPECT_EQ(scene.get<Walker>("one").velocity, Vec3(0));
    EXPECT_EQ(scene.walking("one"), Walking::idle);
}

TEST(Walker, FacesWhereItGoesUnlessItAims) {
    Grounds scene(open_ground +
                  "two = { prefab = 'walker', position = [0, 0, 2], arsenal = {}, intent.point = [0, 0, 1000] }");
    scene.send("one", {10, 0, 6});
    scene.send("two", {10, 0, 2});
    scene.run(60);
    EXPECT_GT(forward(scene.get<Transform>("one").rotation).x, 0.99F);
    EXPECT_GT(forward(scene.get<Transform>("two").rotation).z, 0.99F);
    EXPECT_GT(scene.position("two").x, 1.5F);
}

TEST(Walker, ClimbsStairsAndComesDownASlopeAtTheirHeight) {
    Grounds scene(open_ground + R"(
stairs = { block = { shape = "stairs", size = [2, 2, 3], steps = 10 }, position = [0, 1, 1.5] }
landing = { block = { shape = "box", size = [2, 2, 2] }, position = [0, 1, -1] }
slope = { block = { shape = "ramp", size = [2, 2, 4] }, position = [0, 1, -4], rotation = [0, 180, 0] }
)");
    const auto on_the_ground = [&] {
        const Vec3 place = scene.position("one");
        const float height = place.z > 0 ? 2.1F - (place.z * 2 / 3) : 3 + (place.z / 2);
        ASSERT_NEAR(place.y, std::clamp(height, 0.0F, 2.0F), place.z > -0.5F ? 0.25F : 0.15F) << "at z = " << place.z;
    };
    scene.send("one", {0, 2, -1});
    scene.settle(6, on_the_ground);
    EXPECT_NEAR(scene.position("one").y, 2, 0.05F);
    scene.send("one", {0, 0, -8});
    scene.settle(6, on_the_ground);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
}

TEST(Walker, HoversAtItsHeight) {
    Grounds scene(open_ground + "drone = { walker.hover = 2.5, position = [5, 2, 5] }");
    scene.send("drone", {5, 0, 2});
    scene.settle(5);
    EXPECT_LT(glm::distance(scene.position("drone"), Vec3(5, 2.5F, 2)), 0.11F);
}

TEST(Walker, KeepsToItsPaceAndStopsForGoodWhenDead) {
    Grounds scene(open_ground + R"(
slow = { prefab = "walker", position = [5, 0, 6], body = "walking", stats = { health = 10, speed = { max = 1, value = 0.25 } }, death.corpse = true }
)");
    scene.send("slow", {5, 0, -6});
    scene.run(30);
    EXPECT_NEAR(scene.get<Body>("slow").velocity.z, -0.5F, 0.01F);
    kill(scene.world(), {scene["slow"]});
    const Vec3 fell = scene.position("slow");
    scene.run(10);
    EXPECT_EQ(scene.position("slow"), fell);
    EXPECT_EQ(scene.walking("slow"), Walking::idle);
}

TEST(Walker, ReelsFromAShoveButNotThroughAWall) {
    // Systems shove within a tick, and events last no longer.
    std::vector<Feature> features = standard_features();
    features.push_back([](Registry& registry) {
        registry.system(Phase::hurt, "shove", [](World& world) {
            if (world.tick() == 1) {
                shove(world, world.placed("one"), {70 * 5, 0, 0}, {});
                shove(world, world.placed("two"), {0, 0, -70 * 20}, {});
            }
        });
    });
    Grounds scene(
        make_game(divided_ground + "two = { prefab = 'walker', position = [-5, 0, 1] }", Base::nothing, features));
    scene.run(120);
    EXPECT_NEAR(scene.position("one").x, 0.9F, 0.1F);
    EXPECT_NEAR(scene.position("two").z, 0.5F, 0.1F);
}

TEST(Walker, GoesRoundThePlayerAndThoseWhoStand) {
    Grounds scene(open_ground + R"(
player = { player = {}, position = [0, 0, 2] }
statue = { body = "walking", collider = { shape = "capsule", radius = 0.6, height = 2 }, position = [0, 0, -2] }
idler = { prefab = "walker", position = [0, 0, -4.5] }
)");
    scene.send("one", north_side);
    scene.settle(9, [&] {
        ASSERT_GT(glm::distance(scene.position("one"), scene.position("player")), 0.59F);
        ASSERT_GT(glm::distance(scene.position("one"), scene.position("statue")), 0.89F);
    });
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
    EXPECT_LT(glm::distance(scene.position("idler"), Vec3(0, 0, -4.5F)), 0.02F);
}

TEST(Walker, SaysThatItIsBlockedByThePlayerInADoorway) {
    Grounds scene(divided_ground + "player = { player = {}, position = [4, 0, 0] }");
    scene.send("one", north_side, 0.1F, true);
    scene.settle(20);
    EXPECT_EQ(scene.walking("one"), Walking::blocked);
    EXPECT_GT(scene.position("one").z, 0.3F);
    scene.world().destroy(scene["player"]);
    scene.run(180);
    EXPECT_EQ(scene.walking("one"), Walking::arrived);
}

TEST(Walker, IgnoresAGoalThatIsNoPlace) {
    Grounds scene(open_ground);
    scene.send("one", {std::nanf(""), 0, 0});
    EXPECT_EQ(scene.walking("one"), Walking::idle);
    scene.send("floor", north_side);
    EXPECT_EQ(scene.walking("floor"), Walking::idle);
}

}  // namespace
}  // namespace enfilade::test
