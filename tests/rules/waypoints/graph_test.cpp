#include "rules/waypoints/graphs.hpp"

namespace enfilade::test {
namespace {

TEST(WaypointGraph, RenamingKeepsEveryConnection) {
    WaypointGraph graph = forked();
    ASSERT_TRUE(graph.rename("right", "east"));
    ASSERT_TRUE(graph.rename(graph.points.find("core")->first, "keep"));
    EXPECT_EQ(graph.points.at("gate").to, (Weights{{"left", 1}, {"east", 3}, {"pit", 4}}));
    EXPECT_EQ(graph.points.at("east").to, (Weights{{"keep", 1}}));
    EXPECT_EQ(graph.points.size(), 5);
}

TEST(WaypointGraph, AppendsMovesConnectsAndDisconnects) {
    WaypointGraph graph = forked();
    ASSERT_TRUE(graph.append("core", "wall", {.at = {1, 0, 1}, .line = Vec3(5, 0, 1)}));
    ASSERT_TRUE(graph.move("wall", {2, 1, 3}));
    EXPECT_EQ(graph.points.at("wall").line, Vec3(6, 1, 3));
    ASSERT_TRUE(graph.connect("core", "gate", 2));
    ASSERT_TRUE(graph.connect("core", "gate", 5));
    EXPECT_EQ(graph.points.at("core").to, (Weights{{"wall", 1}, {"gate", 5}}));
    ASSERT_TRUE(graph.disconnect("core", "wall"));
    EXPECT_EQ(graph.points.at("core").to, (Weights{{"gate", 5}}));
}

TEST(WaypointGraph, SplittingKeepsTheWeightAndTheWidth) {
    WaypointGraph graph = forked();
    ASSERT_TRUE(graph.split("gate", "right", "half"));
    EXPECT_EQ(graph.points.at("gate").to, (Weights{{"left", 1}, {"half", 3}, {"pit", 4}}));
    EXPECT_EQ(graph.points.at("half").to, (Weights{{"right", 1}}));
    EXPECT_EQ(graph.points.at("half").at, Vec3(15, 0, -10));

    graph.points.at("left").line = Vec3(-6, 0, -20);
    graph.points.at("core").line = Vec3(-8, 0, -40);
    ASSERT_TRUE(graph.split("left", "core", "wide"));
    EXPECT_EQ(graph.points.at("wide").at, Vec3(-9, 0, -30));
    EXPECT_EQ(graph.points.at("wide").line, Vec3(-3, 0, -30));
}

TEST(WaypointGraph, RemovingAForkKeepsTheOddsOfItsBranches) {
    WaypointGraph graph = forked();
    ASSERT_TRUE(graph.add("camp", {.to = {{"gate", 2}, {"left", 1}}}));
    ASSERT_TRUE(graph.remove("gate"));
    EXPECT_EQ(graph.points.at("camp").to, (Weights{{"left", 1.25F}, {"right", 0.75F}, {"pit", 1}}));
}

TEST(WaypointGraph, EachEditSaysWhyItRefuses) {
    WaypointGraph graph = forked();
    const float nan = std::numeric_limits<float>::quiet_NaN();
    for (const auto& [result, reason] : std::vector<std::pair<Result<>, std::string>>{
             {graph.add("gate", {}), R"(already has a waypoint "gate")"},
             {graph.add("a.b", {}), "letters, digits"},
             {graph.add("a", {.line = Vec3(1), .radius = 1}), "only one of"},
             {graph.append("gat", "a", {}), R"(did you mean "gate")"},
             {graph.append("gate", "a", {.to = {{"moon", 1}}}), R"(no waypoint "moon")"},
             {graph.move("moon", {}), R"(no waypoint "moon")"},
             {graph.move("gate", {nan, 0, 0}), "gate.at"},
             {graph.rename("gate", "core"), "already has"},
             {graph.rename("gate", ""), "letters, digits"},
             {graph.connect("gate", "gate"), "cannot lead to itself"},
             {graph.connect("gate", "core", -1), "must be from 0"},
             {graph.disconnect("core", "left"), R"("core" does not lead to "left")"},
             {graph.split("gate", "core", "a"), "does not lead to"},
             {graph.split("gate", "left", "pit"), "already has"},
             {graph.remove("moon"), R"(no waypoint "moon")"}}) {
        EXPECT_FALSE(result) << reason;
        EXPECT_THAT(result.error().message, testing::HasSubstr(reason));
    }
    EXPECT_EQ(to_bytes(graph), to_bytes(forked()));
    while (graph.points.size() < WaypointGraph::most_points) {
        ASSERT_TRUE(graph.add(std::to_string(graph.points.size()), {}));
    }
    EXPECT_THAT(graph.split("gate", "left", "a").error().message, testing::HasSubstr("full"));
}

}  // namespace
}  // namespace enfilade::test
