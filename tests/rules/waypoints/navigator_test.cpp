#include "rules/waypoints/graphs.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;

struct Traveller {
    Navigator navigator;
    Vec3 position{0};

    Traveller(const Roadmap& map, std::string_view from, std::string_view to, std::uint64_t seed = 1,
              Branching by = Branching::weight)
        : navigator(*Navigator::start(map, from, to, by, Random().fork(seed))) {}

    /// Returns whether it has a way.
    bool step(const Roadmap& map, float stride = 1) {
        const std::optional<Vec3> place = navigator.steer(map, position, 0.01F);
        if (place) {
            position += (*place - position) * (stride / std::max(glm::distance(*place, position), stride));
        }
        return place.has_value();
    }

    /// The waypoints that it makes for, in long strides.
    std::vector<std::string> go(const Roadmap& map, int most = 1000) {
        std::vector<std::string> names;
        while (std::ssize(names) < most && step(map, 1000) && !navigator.has_arrived) {
            names.push_back(navigator.next.name);
        }
        return names;
    }
};

std::map<std::string, float> shares_of_branches(const WaypointGraph& graph, std::string_view to) {
    const Roadmap map = *Roadmap::from(graph);
    std::map<std::string, float> shares;
    for (std::uint64_t seed = 0; seed < 8000; ++seed) {
        shares[Traveller(map, "gate", to, seed).go(map).at(0)] += 1.0F / 8000;
    }
    return shares;
}

TEST(Navigator, TakesBranchesAtTheirWeights) {
    // Three standard deviations of a half in 8,000.
    constexpr float tolerance = 0.017F;
    auto shares = shares_of_branches(forked(), "");
    EXPECT_NEAR(shares["left"], 0.125F, tolerance);
    EXPECT_NEAR(shares["right"], 0.375F, tolerance);
    EXPECT_NEAR(shares["pit"], 0.5F, tolerance);

    shares = shares_of_branches(forked(), "core");
    EXPECT_NEAR(shares["left"], 0.25F, tolerance);
    EXPECT_EQ(shares["pit"], 0);
}

TEST(Navigator, ChoosesAfreshOnEachLapOfARing) {
    WaypointGraph graph = forked();
    ASSERT_TRUE(graph.connect("gate", "pit", 0));
    ASSERT_TRUE(graph.connect("core", "gate"));
    const Roadmap map = *Roadmap::from(graph);
    const std::vector<std::string> names = Traveller(map, "gate", "").go(map, 3 * 4000);
    EXPECT_EQ(std::ranges::count(names, "core"), 4000);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(names, "left")), 1000, 3 * 27.4);
}

TEST(Navigator, TakesTheShortestOpenWayByLengthAndNotBySteps) {
    WaypointGraph graph = forked();
    ASSERT_TRUE(graph.split("left", "core", "bend"));
    const auto way = [&] {
        const Roadmap map = *Roadmap::from(graph);
        return Traveller(map, "gate", "core", 1, Branching::shortest).go(map);
    };
    EXPECT_THAT(way(), ElementsAre("left", "bend", "core"));
    EXPECT_NEAR(Roadmap::from(graph)->distance(*Roadmap::from(graph)->find("gate"), 1), 2 * std::sqrt(500.0F), 1e-4F);
    ASSERT_TRUE(graph.connect("bend", "core", 0));
    EXPECT_THAT(way(), ElementsAre("right", "core"));
}

TEST(Navigator, IsNotCaughtByARingOfNoLength) {
    const Roadmap map =
        *Roadmap::from({{{"a", {.to = {{"b", 1}}}}, {"b", {.to = {{"a", 1}, {"c", 1}}}}, {"c", {.at = {9, 0, 0}}}}});
    EXPECT_THAT(Traveller(map, "a", "c", 1, Branching::shortest).go(map), ElementsAre("c"));
}

TEST(Navigator, BeginsAtTheNearestWaypointThatLeadsToItsGoal) {
    const Roadmap map = *Roadmap::from(forked());
    Traveller traveller(map, "", "core");
    traveller.position = {0, 0, 19};
    EXPECT_EQ(traveller.go(map).at(0), "gate");
    EXPECT_EQ(Navigator::start(map, "pit", "core", {}, {}).error().message, R"(no way leads from "pit" to "core")");
    EXPECT_EQ(Navigator::start(map, "pit", "moon", {}, {}).error().message, R"(the graph has no waypoint "moon")");
}

TEST(Navigator, OnPatrolWalksAnOpenPathToAndFro) {
    const Roadmap map = *Roadmap::from(
        {{{"a", {.to = {{"b", 1}}}}, {"b", {.at = {5, 0, 0}, .to = {{"c", 1}}}}, {"c", {.at = {9, 0, 0}}}}});
    Traveller traveller(map, "", "");
    traveller.navigator.turns_back = true;
    EXPECT_THAT(traveller.go(map, 7), ElementsAre("b", "c", "b", "a", "b", "c", "b"));
}

TEST(Navigator, SpreadsAColumnOutAndKeepsEachInItsLane) {
    // The second line is written from its other end.
    const Roadmap map = *Roadmap::from({{{"a", {.at = {-5, 0, -10}, .line = Vec3(5, 0, -10), .to = {{"b", 1}}}},
                                         {"b", {.at = {5, 0, -20}, .line = Vec3(-5, 0, -20), .to = {{"c", 1}}}},
                                         {"c", {.at = {0, 0, -30}, .area = Vec2(10, 4), .to = {{"d", 1}}}},
                                         {"d", {.at = {0, 0, -40}, .radius = 5}}}});
    std::map<std::string, std::array<int, 5>> fifths;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Traveller traveller(map, "a", "d", seed);
        std::vector<Vec3> places;
        for (const char* name : {"a", "b", "c", "d"}) {
            traveller.step(map, 1000);
            places.push_back(traveller.position);
            ASSERT_NEAR(places.back().x, places[0].x, 1.5F);
            ++fifths[name].at(static_cast<std::size_t>((places.back().x + 5) / 2));
        }
        ASSERT_NEAR(places[1].z, -20, 1e-4F);
        ASSERT_NEAR(places[2].z, -30, 2);
        ASSERT_LE(glm::distance(places[3], Vec3(0, 0, -40)), 5.001F);
    }
    for (const auto& [name, counts] : fifths) {
        EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(70), testing::Lt(130)))) << name;
    }
}

/// What one who has come `metres` from `gate` toward `left` makes for after an edit.
std::vector<std::string> way_after(float metres, const std::function<Result<>(WaypointGraph&)>& edit) {
    WaypointGraph graph = forked();
    Traveller traveller(*Roadmap::from(graph), "gate", "core", 1, Branching::shortest);
    traveller.step(*Roadmap::from(graph), metres);
    traveller.navigator = *from_bytes<Navigator>(to_bytes(traveller.navigator));
    EXPECT_TRUE(edit(graph));
    return traveller.go(*Roadmap::from(graph));
}

TEST(Navigator, GoesOnThroughEditsUnderItsFeet) {
    EXPECT_THAT(way_after(5, [](auto& graph) { return graph.rename("left", "west"); }), ElementsAre("west", "core"));
    EXPECT_THAT(way_after(5, [](auto& graph) { return graph.rename("core", "keep"); }), ElementsAre("left", "keep"));
    EXPECT_THAT(way_after(5, [](auto& graph) { return graph.move("left", Vec3(50)); }), ElementsAre("left", "core"));
    EXPECT_THAT(way_after(5, [](auto& graph) { return graph.remove("left"); }), ElementsAre("core"));
    EXPECT_THAT(way_after(5, [](auto& graph) { return graph.remove("gate"); }), ElementsAre("left", "core"));
    EXPECT_THAT(way_after(5, [](auto& graph) { return graph.remove("core"); }), ElementsAre());
    EXPECT_THAT(way_after(5, [](auto& graph) { return graph.disconnect("left", "core"); }),
                ElementsAre("right", "core"));
    const auto split = [](WaypointGraph& graph) { return graph.split("gate", "left", "half"); };
    EXPECT_THAT(way_after(5, split), ElementsAre("half", "left", "core"));
    EXPECT_THAT(way_after(15, split), ElementsAre("left", "core"));
}

Result<> edit_at_random(WaypointGraph& graph, Random& random) {
    const auto name = [&] { return std::string(1, static_cast<char>('a' + random.below(12))); };
    const auto place = [&] { return Vec3{random.below(5) * 10, 0, random.below(5) * 10}; };
    const std::string first = name();
    const std::string second = name();
    Waypoint point{.at = place()};
    if (const std::uint64_t shape = random.below(4); shape == 0) {
        point.line = place();
    } else if (shape == 1) {
        point.area = Vec2{random.below(3), 4};
    } else {
        point.radius = static_cast<float>(random.below(3));
    }
    switch (random.below(12)) {
        case 0:
            return graph.add(first, point);
        case 1:
            return graph.append(first, second, point);
        case 2:
            return graph.move(first, point.at);
        case 3:
            return graph.rename(first, second);
        case 4:
            return graph.remove(first);
        case 5:
            return graph.disconnect(first, second);
        case 6:
        case 7:
            return graph.split(first, second, name());
        default:
            return graph.connect(first, second, static_cast<float>(random.below(5)) - 1);
    }
}

/// Whether a waypoint is the goal or leads to it, worked out apart from `Roadmap`.
bool reaches(const WaypointGraph& graph, const std::string& from, const std::string& goal) {
    std::vector<std::string> found{from};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const auto& [to, weight] : graph.points.at(found[i]).to) {
            if (weight > 0 && std::ranges::count(found, to) == 0) {
                found.push_back(to);
            }
        }
    }
    return std::ranges::count(found, goal) > 0;
}

bool has_sound_connections(const WaypointGraph& graph) {
    for (const auto& [name, point] : graph.points) {
        for (const auto& [to, weight] : point.to) {
            if (to == name || !graph.points.contains(to) || !(weight >= 0)) {
                return false;
            }
        }
    }
    return true;
}

TEST(Navigator, RandomEditsBreakNeitherTheGraphNorAnyoneOnIt) {
    int arrivals = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random = Random().fork(seed);
        WaypointGraph graph;
        std::vector<Traveller> travellers;
        for (int i = 0; i < 200; ++i) {
            const Bytes before = to_bytes(graph);
            if (const Result<> edited = edit_at_random(graph, random); !edited) {
                ASSERT_NE(edited.error().message, "");
                ASSERT_EQ(to_bytes(graph), before);
            }
            ASSERT_TRUE(has_sound_connections(graph));
            const Result<Roadmap> map = Roadmap::from(graph);
            ASSERT_TRUE(map) << map.error().message;
            if (i % 10 == 0 && !graph.points.empty()) {
                const std::string goal = i % 30 == 0 ? "" : map->stops()[random.below(graph.points.size())].name;
                travellers.emplace_back(*map, "", goal, random.next(), static_cast<Branching>(random.below(2)));
                travellers.back().navigator.turns_back = goal.empty();
            }
            for (Traveller& traveller : travellers) {
                const Navigator& navigator = traveller.navigator;
                if (traveller.step(*map, 0.5F) && !navigator.has_arrived && !navigator.goal.name.empty()) {
                    ASSERT_TRUE(reaches(graph, navigator.next.name, navigator.goal.name));
                }
                ASSERT_LT(glm::length(traveller.position), 1000);
                ASSERT_TRUE(find_faults(navigator).empty());
            }
        }
        const Roadmap map = *Roadmap::from(graph);
        for (Traveller& traveller : travellers) {
            if (!traveller.navigator.has_arrived && traveller.navigator.goal.find(map)) {
                traveller.go(map, 100000);
                ASSERT_TRUE(traveller.navigator.has_arrived);
                ++arrivals;
            }
        }
    }
    EXPECT_GT(arrivals, 40);
}

}  // namespace
}  // namespace enfilade::test
