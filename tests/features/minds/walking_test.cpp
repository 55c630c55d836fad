#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "features/minds/field.hpp"
#include "support/checkout.hpp"

namespace enfilade::test {
namespace {

/// The watcher walks, and runs a tree, on ground 30 m square.
std::shared_ptr<const Game> walking(const std::string& root, const std::string& objects,
                                    const std::string& watcher = "") {
    return make_game(field(objects, "walker = {}\nmind.tree = 'test'\n" + watcher) + "\n[tree.test]\nroot = " + root +
                         "\n[level.test.navigation]\nregions = [{ size = [30, 6, 30] }]",
                     Base::common);
}

float gap(TestScene& scene, std::string_view other) {
    return glm::distance(scene.position("watcher"), scene.position(other));
}

/// Returns the tick on which it came true, or -1.
Tick run_until(TestScene& scene, float seconds, auto is_done) {
    for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
        scene.run(1);
        if (is_done()) {
            return scene.world().tick();
        }
    }
    return -1;
}

Tick run_until_dead(TestScene& scene, std::string_view who) {
    return run_until(scene, 20, [&] { return is_dead(scene.world(), scene[who]); });
}

Tick run_until_near(TestScene& scene, Vec3 place, float within) {
    return run_until(scene, 15, [&] { return glm::distance(scene.position("watcher"), place) < within; });
}

TEST(Chase, SavedHalfWayRoundAWallEndsOnTheSameTick) {
    const auto game = walking("{ subtree = 'melee' }", R"(
foe = { prefab = "foe", position = [0, 0, -12] }
wall = { prefab = "wall", position = [0, -1, -6] })",
                              "arsenal = ['sword']");
    TestScene whole(game);
    TestScene broken(game);
    broken.run(70);
    ASSERT_EQ(walking_of(broken.world(), broken["watcher"]), Walking::moving);
    broken.reload();
    const Tick end = run_until_dead(whole, "foe");
    EXPECT_GT(end, 70);
    EXPECT_EQ(run_until_dead(broken, "foe"), end);
    EXPECT_EQ(broken.play.hash(), whole.play.hash());
    EXPECT_GT(run_until_near(whole, Vec3(0), 1.7F), 0) << "it goes home";
}

TEST(Trees, AChangedOneRestartsWithNothingLeftWalkingOrFiring) {
    const std::string foe = "foe = { prefab = 'foe', position = [0, 0, -14], stats.health = 1e6 }";
    TestScene scene(walking("{ parallel = ['chase', 'attack'] }", foe, "arsenal = ['pistol']"));
    scene.run(40);
    ASSERT_TRUE(scene.get<Intent>("watcher").trigger);
    ASSERT_EQ(walking_of(scene.world(), scene["watcher"]), Walking::moving);
    scene.reload(walking("{ parallel = ['wait', 'wait'] }", foe, "arsenal = ['pistol']"));
    scene.run(6);
    EXPECT_FALSE(scene.get<Intent>("watcher").trigger);
    EXPECT_EQ(walking_of(scene.world(), scene["watcher"]), Walking::idle);
}

TEST(Guard, PatrolsSearchesRoundANoiseAndTakesUpItsRoundAgain) {
    TestScene scene(walking("{ subtree = 'guard' }", R"(
a.position = [3, 0, 0]
b.position = [3, 0, 4]
foe = { prefab = "foe", position = [50, 0, 50] })",
                            "mind.route = ['a', 'b']\nsenses.memory = 8"));
    for (const char* stop : {"a", "b", "a"}) {
        EXPECT_GT(run_until_near(scene, scene.position(stop), 1), 0) << stop;
    }
    const Vec3 noise(-8, 0, -8);
    scene.get<Senses>("watcher").knows = {.enemy = scene["foe"], .place = noise, .at = scene.world().tick()};
    EXPECT_GT(run_until_near(scene, noise, 1.2F), 0);
    float farthest = 0;
    run_until(scene, 10, [&] {
        farthest = std::max(farthest, glm::distance(scene.position("watcher"), noise));
        return !knowledge(scene).place;
    });
    EXPECT_THAT(farthest, testing::AllOf(testing::Gt(1.5F), testing::Lt(7)));
    EXPECT_GT(run_until_near(scene, scene.position("b"), 1), 0);
}

TEST(Ranged, GivesGroundAndThenShoots) {
    TestScene scene(
        walking("{ subtree = 'ranged' }", "foe = { prefab = 'foe', position = [0, 0, -3] }", "arsenal = ['bow']"));
    EXPECT_GT(run_until_dead(scene, "foe"), 0);
    EXPECT_GT(gap(scene, "foe"), 6);
}

TEST(Melee, FightersOfBothSidesFindEachOtherByOneTree) {
    TestScene scene(walking("{ subtree = 'melee' }", R"(
foe = { prefab = "foe", position = [2, 0, -10], senses = {}, walker = {}, mind = "test", arsenal = ["sword"], stats.health = 1000 })",
                            "arsenal = ['knife']"));
    EXPECT_GT(run_until_dead(scene, "watcher"), 0) << "it had its back turned, and was alerted by the first cut";
    EXPECT_LT(health_of(scene, "foe"), 1000);
}

TEST(Walking, TasksEndWhereTheyShould) {
    const std::string objects = R"(
foe = { prefab = "foe", position = [0, 0, -4] }
gate = { position = [8, 2, 0], block = { shape = "box", size = [1, 4, 12] } })";
    const auto ended = [&](const std::string& task) {
        TestScene scene(walking("{ sequence = [" + task + ", { set_note = 'done' }, { wait = 99 }] }", objects,
                                "senses.field_of_view = 360\nmind.notes.spot.place = [-5, 0, 5]"));
        EXPECT_GT(run_until(scene, 12, [&] { return scene.get<Mind>("watcher").notes.contains("done"); }), 0) << task;
        return scene.position("watcher");
    };
    const Vec3 foe(0, 0, -4);
    EXPECT_NEAR(glm::distance(ended("{ go_to.object = 'gate' }"), Vec3(7.5F, 0, 0)), 1, 0.3);
    EXPECT_NEAR(glm::distance(ended("{ go_to = { note = 'spot', within = 2 } }"), Vec3(-5, 0, 5)), 2, 0.3);
    EXPECT_NEAR(glm::distance(ended("{ flee.distance = 12 }"), foe), 12.3, 0.4);
    EXPECT_NEAR(glm::distance(ended("{ keep_distance = { least = 1, most = 2 } }"), foe), 1.8, 0.4);
    EXPECT_LT(glm::distance(ended("{ wander = { point = [-9, 0, -9], radius = 2 } }"), Vec3(-9, 0, -9)), 3);
}

TEST(Follow, KeepsUpWithThePlayer) {
    TestScene scene(walking("'follow'", "player = { prefab = 'player', position = [0, 0, -2] }"));
    scene.run(150, {.move = {0, 1}});
    EXPECT_GT(gap(scene, "player"), 4);
    scene.run(240);
    EXPECT_NEAR(gap(scene, "player"), 3, 0.3);
}

TEST(Manual, TheSentryFindsTheIntruderOnItsRound) {
    std::ifstream file(checkout() / "docs/minds.md");
    const std::string page(std::istreambuf_iterator<char>(file), {});
    const std::size_t start = page.find("[tree.sentry]");
    const auto game = make_game(page.substr(start, page.find("```", start) - start), Base::common);
    TestScene scene(game);
    scene.play = Playthrough(game, *game->content->find<LevelId>("court"), 1);
    EXPECT_GT(run_until_dead(scene, "intruder"), 0);
    EXPECT_GT(run_until(scene, 15, [&] { return glm::distance(scene.position("sentry"), scene.position("well")) < 1; }),
              0);
}

}  // namespace
}  // namespace enfilade::test
