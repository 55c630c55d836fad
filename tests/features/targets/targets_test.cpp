#include "features/targets/targets.hpp"

#include <gmock/gmock.h>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/player/player.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view gallery = R"(
ammo.ball.flight = { bc = 0.3, mass = "10 g", muzzle_velocity = 800 }
prefab.plate = { block = { shape = "box", size = [0.5, 2, 0.02] }, body = "driven", target = { points = 100, down_time = 1 } }
[level.test.course]
start = "button"
boards = ["board"]
time_limit = 10
points_per_second = 6
stages = [{ name = "Pair", targets = ["a", "b"] }, { name = "Last", targets = ["c"] }]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [4, 1, 4] } }
player.player = {}
button = { position = [0, 1.6, -1], block = { shape = "box", size = 0.3 }, usable = "Start" }
board.label = "Press the button"
a = { prefab = "plate", position = [10, 0, -20], rotation = [0, 20, 0] }
b = { prefab = "plate", position = [20, 0, -20] }
c = { prefab = "plate", position = [30, 0, -20] }
)";

std::size_t shoot(TestScene& scene, std::string_view name, int bullets = 1) {
    // Shots are events of the tick that flies them, so they come from a system.
    scene.world().cache<std::vector<Shot>>().assign(
        bullets, Shot{.ammo = {0}, .origin = scene.position(name) + Vec3(0, 0.5F, 5)});
    return scene.collect<TargetHit>(1).size();
}

TestScene in_the_gallery() {
    std::vector<Feature> features = standard_features();
    features.push_back([](Registry& registry) {
        registry.system(Phase::fire, "test shots", [](World& world) {
            for (const Shot& shot : std::exchange(world.cache<std::vector<Shot>>(), {})) {
                world.emit(shot);
            }
        });
    });
    return TestScene(make_game(gallery, Base::nothing, features));
}

TEST(Target, FallsOnceForManyPelletsAndStandsUpExactlyAsItWas) {
    TestScene scene = in_the_gallery();
    const Quat upright = scene.get<Transform>("a").rotation;
    EXPECT_EQ(shoot(scene, "a", 8), 1U);
    scene.run(30);
    const Vec3 top = scene.get<Transform>("a").rotation * Vec3(0, 1, 0);
    EXPECT_TRUE(top.y < 0.1 && top.z < -0.9);
    scene.reload();
    scene.run(70);
    EXPECT_EQ(scene.get<Transform>("a").rotation, upright);
    EXPECT_EQ(shoot(scene, "a"), 1U);
}

TEST(Course, RaisesEachStageInTurnAndWinsTheLevel) {
    TestScene scene = in_the_gallery();
    scene.run(5);
    EXPECT_EQ(scene.get<Label>("board").text, "Press the button");
    scene.run(1, {.use = true});
    shoot(scene, "a");
    scene.run(117);
    EXPECT_TRUE(scene.get<Target>("a").down && scene.get<Target>("c").down);
    EXPECT_EQ(scene.get<Label>("board").text, "Pair\n1 standing\n0:09    100 points");
    scene.reload();
    shoot(scene, "b");
    EXPECT_EQ(scene.world().events<Announcement>()[0].text, "Last   (0:09 left)");
    scene.run(60);
    shoot(scene, "c");
    EXPECT_EQ(scene.world().outcome(), Outcome::won);
    const CourseEnded ended = scene.world().events<CourseEnded>()[0];
    EXPECT_EQ(ended.time, 3);
    EXPECT_EQ(ended.score, 300 + (7 * 6));
    scene.run(120);
    EXPECT_FALSE(scene.get<Target>("a").down);
}

TEST(Course, IsLostOnTheTickThatTimeRunsOutAndCanBeRunAgain) {
    TestScene scene = in_the_gallery();
    scene.run(1, {.use = true});
    scene.run(599);
    EXPECT_EQ(scene.world().outcome(), Outcome::running);
    scene.run(1);
    EXPECT_EQ(scene.world().outcome(), Outcome::lost);
    EXPECT_THAT(scene.get<Label>("board").text, HasSubstr("OUT OF TIME"));
    scene.run(1, {.use = true});
    EXPECT_EQ(scene.world().resource<CourseRun>().status, CourseRun::Status::running);
}

TEST(Course, MustNameObjectsThatCanPlayTheirPart) {
    EXPECT_THAT(problems_in(R"([level.test]
course = { start = "buton", stages = [{ name = "x", targets = ["button"] }] }
objects.button.usable = "Go")"),
                ElementsAre("the level has no object \"buton\"; did you mean \"button\"?",
                            "the object \"button\" needs the component \"target\""));
}

}  // namespace
}  // namespace enfilade::test
