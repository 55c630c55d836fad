#include <gmock/gmock.h>

#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/waypoints/waypoints.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view roads = R"(
gate = { at = [-4, 0, -20], line = [4, 0, -20], to = { left = 3, right = 1 } }
left = { at = [-16, 0, 0], line = [-8, 0, 0], to = { core = 1 } }
right = { at = [14, 0, 0], radius = 3, to = { core = 1 } }
core = { at = [0, 0, 20] }
)";
constexpr std::string_view march = "{ follow_route = { graph = 'roads', from = 'gate', to = 'core', run = true } }";

/// Whoever has done `task` notes it, and waits. The graph begins on the second line.
std::string yard(std::string_view task = march, std::string_view graph = roads, std::string_view objects = "") {
    return "[level.test.waypoints.roads]" + std::string(graph) + R"(
[prefab.marcher]
walker = {}
mind = "test"
[tree.test]
root.sequence = [)" +
           std::string(task) + R"(, { set_note = "done" }, { wait = 600 }]
[level.test.navigation]
regions = [{ size = [50, 6, 70] }]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [50, 1, 70] } }
one = { prefab = "marcher", position = [0, 0, -22] }
)" + std::string(objects);
}

std::string replaced(std::string text, std::string_view old, std::string_view by) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + by.size())) {
        text.replace(at, old.size(), by);
    }
    return text;
}

/// The tick on which `one` ends its task, or -1. It must not go back toward the gate.
Tick finish(TestScene& scene) {
    const float start = scene.position("one").z;
    for (Tick tick = 0; tick < to_ticks(25); ++tick) {
        scene.run(1);
        if (scene.position("one").z < start - 1) {
            ADD_FAILURE() << "it turned back";
            break;
        }
        if (scene.get<Mind>("one").notes.contains("done")) {
            return scene.world().tick();
        }
    }
    return -1;
}

TEST(FollowRoute, SavedInMidRouteFinishesOnTheSameTick) {
    const auto game = make_game(yard());
    TestScene whole(game);
    const Tick end = finish(whole);
    // From 45 to 53 m at 4.5 m/s, with no halt on the way.
    EXPECT_THAT(end, testing::AllOf(testing::Gt(to_ticks(9.5F)), testing::Lt(to_ticks(12.5F))));
    EXPECT_LT(glm::distance(whole.position("one"), Vec3(0, 0, 20)), 1.4F);
    for (const Tick saved : {1, 20, 200, 500}) {
        TestScene scene(game);
        scene.run(saved);
        scene.reload();
        EXPECT_EQ(finish(scene), end);
        EXPECT_EQ(scene.play.hash(), whole.play.hash());
    }
}

TEST(FollowRoute, InterruptedGoesOnWhereItWas) {
    TestScene scene(yard());
    scene.run(450);
    ASSERT_GT(scene.position("one").z, 2);
    scene.get<Mind>("one").asleep = true;
    scene.run(30);
    EXPECT_EQ(walking_of(scene.world(), scene["one"]), Walking::idle);
    scene.get<Mind>("one").asleep = false;
    EXPECT_GT(finish(scene), 0);

    // Nor does a tree that starts again send it back to the gate.
    scene.get<Mind>("one").notes.clear();
    set_tree(scene.world(), scene["one"], scene.get<Mind>("one").tree);
    EXPECT_GT(finish(scene), 0);
}

TEST(FollowRoute, GoesOnAfterEditsBetweenASaveAndItsLoad) {
    const std::string before = yard(replaced(std::string(march), "run", "by = 'shortest', run"));
    const std::string renamed =
        replaced(replaced(replaced(replaced(before, "gate", "door"), "left", "west"), "core", "keep"), "roads", "ways");
    const std::string left = "left = { at = [-16, 0, 0], line = [-8, 0, 0], to = { core = 1 } }";
    const std::string split = left + "\nhalf = { at = [-6, 0, -16], to = { left = 1 } }";
    for (const auto& [after, end] : std::vector<std::pair<std::string, Vec3>>{
             {renamed, {0, 0, 20}},
             {replaced(before, "[0, 0, 20]", "[9, 0, 25]"), {9, 0, 25}},
             {replaced(replaced(before, left, ""), "left = 3", "core = 3"), {0, 0, 20}},
             {replaced(replaced(before, left, split), "left = 3", "half = 3"), {0, 0, 20}},
             {replaced(replaced(before, "gate", "door"), "[-4, 0, -20]", "[-4, 0, -30]"), {0, 0, 20}}}) {
        SCOPED_TRACE(after);
        TestScene scene(before);
        scene.run(240);
        scene.reload(make_game(after));
        EXPECT_GT(finish(scene), 0);
        EXPECT_LT(glm::distance(scene.position("one"), end), 1.4F);
    }
}

TEST(FollowRoute, FailsAtABarrierAndGoesOnOnceItFalls) {
    TestScene scene(
        "stat.health = { role = 'health', kills = true }\n" +
        yard(march, roads,
             "wall = { position = [0, 1, 10], block = { shape = 'box', size = [50, 2, 1] }, stats.health = 9 }"));
    EXPECT_EQ(finish(scene), -1);
    EXPECT_NEAR(scene.position("one").z, 9, 1);
    scene.world().destroy(scene["wall"]);
    EXPECT_GT(finish(scene), 0);
}

TEST(FollowRoute, PassesAWaypointThatIsInsideAWall) {
    TestScene scene(
        yard(march,
             "\ngate = { at = [0, 0, -20], to = { rock = 1 } }\nrock = { at = [0, 0, 0], to = { core = 1 } }\n"
             "core.at = [0, 0, 20]",
             "rock = { position = [0, 3, 0], block = { shape = 'box', size = [4, 6, 4] } }"));
    EXPECT_GT(finish(scene), 0);
}

TEST(FollowRoute, HundredsSplitByWeightSpreadOutAndAllGetThrough) {
    std::string column;
    for (int i = 1; i < 400; ++i) {
        column += "m" + std::to_string(i) + " = { prefab = 'marcher', position = [" + std::to_string((i % 40) - 20) +
                  ", 0, " + std::to_string(-23 - (i / 40)) + "] }\n";
    }
    TestScene scene(
        yard(march, replaced(std::string(roads), "at = [0, 0, 20]", "at = [0, 0, 24], area = [40, 16]"), column));
    std::map<EntityId, float> crossings;
    int done = 0;
    while (done < 400 && scene.world().tick() < to_ticks(45)) {
        scene.run(6);
        done = 0;
        for (const auto [entity, mind] : scene.world().each<Mind>()) {
            done += mind.notes.contains("done") ? 1 : 0;
            if (const Vec3 place = scene.world().get<Transform>(entity).position; place.z > -1) {
                crossings.emplace(entity, place.x);
            }
        }
    }
    EXPECT_EQ(done, 400);
    const auto between = [&](float least, float most) {
        return static_cast<double>(
            std::ranges::count_if(crossings, [&](const auto& one) { return one.second > least && one.second < most; }));
    };
    EXPECT_NEAR(between(-25, 0), 300, 3 * 8.7);
    EXPECT_GT(between(-25, -13), 60);
    EXPECT_GT(between(-11, 0), 60);
}

TEST(Patrol, WalksTheGraphOfItsMindToAndFro) {
    TestScene scene(
        replaced(yard("{ patrol.run = true }", "\na = { at = [0, 0, -20], to = { b = 1 } }\nb.at = [8, 0, -20]"),
                 "mind = \"test\"", "mind = { tree = 'test', graph = 'roads' }"));
    std::string visits = "a";
    for (int i = 0; i < 600; ++i) {
        scene.run(1);
        const float x = scene.position("one").x;
        if (visits.back() == 'a' ? x > 6.5F : x < 1.5F) {
            visits += visits.back() == 'a' ? 'b' : 'a';
        }
    }
    EXPECT_THAT(visits, testing::StartsWith("ababa"));
}

TEST(Waypoints, BadContentIsReportedOnceAtItsLine) {
    struct Case {
        std::string old, by, message;
    };
    for (const auto& [old, by, message] : std::vector<Case>{
             {"left = 3", "lef = 3", R"(did you mean "left")"},
             {"left = 3", "gate = 3", "cannot lead to itself"},
             {"left = 3", "left = -3", "must be from 0"},
             {"radius = 3", "radius = 3, area = [1, 1]", "only one of"},
             {"{ at = [0, 0, 20] }", "{ radius = 7 }", R"(needs "at")"},
             {"graph = 'roads'", "graph = 'road'", R"(did you mean "roads")"},
             {"from = 'gate'", "from = 'gat'", R"(did you mean "gate")"},
             {"from = 'gate', to = 'core'", "from = 'core', to = 'gate'", "no way leads"},
             {"to = 'core'", "by = 'shortest'", R"(needs a "to")"},
             {"{ wait = 600 }", "{ patrol.graph = 'moon' }", "no level has a waypoint graph"},
             {"-22] }", "-22], mind = { tree = 'test', graph = 'moon' } }", "the level has no waypoint graph"},
             {"one = {", "den.spawner = { prefab = 'marcher', mind.graph = 'moon' }\none = {", "no waypoint graph"},
             {"[prefab.marcher]",
              "[level.test.rules]\nr = { when.timer = 1, do = [{ mind = { object = 'one', graph = 'moon' } }] }\n"
              "[prefab.marcher]",
              "no waypoint graph"}}) {
        const std::vector<Problem> problems = try_game(Scratch(), replaced(yard(), old, by)).problems;
        ASSERT_EQ(problems.size(), 1) << by;
        EXPECT_THAT(problems[0].message, HasSubstr(message));
        EXPECT_THAT(problems[0].source_line, HasSubstr(by.find("moon") != std::string::npos ? "moon" : by));
    }
}

}  // namespace
}  // namespace enfilade::test
