#include <thread>

#include <gtest/gtest.h>

#include "navigation/scout.hpp"

namespace enfilade {
namespace {

void add_quad(Site& site, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    site.corners.insert(site.corners.end(), {a, b, c, a, c, d});
}

void add_floor(Site& site, Vec2 low, Vec2 high, float y = 0) {
    add_quad(site, {low.x, y, low.y}, {low.x, y, high.y}, {high.x, y, high.y}, {high.x, y, low.y});
}

/// Three metres high, and as thin as paper.
void add_wall(Site& site, Vec2 from, Vec2 to) {
    add_quad(site, {from.x, 0, from.y}, {to.x, 0, to.y}, {to.x, 3, to.y}, {from.x, 3, from.y});
}

/// 20 m square, about the origin, where four tiles meet.
Site yard() {
    Site site{.regions = {{{-10, -1, -10}, {10, 5, 10}}}};
    add_floor(site, Vec2(-12), Vec2(12));
    return site;
}

/// A wall along X, with a gap from x = 4 to 6.
Site divided_yard() {
    Site site = yard();
    add_wall(site, {-12, 0.05F}, {4, 0.05F});
    add_wall(site, {6, 0.05F}, {12, 0.05F});
    return site;
}

struct Surveyed {
    explicit Surveyed(const Site& site, const Clearance& clearance = {})
        : mesh(std::make_shared<const BakedMesh>(bake(site, clearance))) {}

    Foothold at(Vec3 point) const { return scout.nearest(point, 0.5F, 0.5F).value(); }
    std::vector<Vec3> path(Vec3 from, Vec3 to) {
        std::vector<Vec3> corners;
        scout.find_path(at(from), to, corners);
        return corners;
    }
    bool reaches(Vec3 from, Vec3 to) { return glm::distance(path(from, to).back(), to) < 0.05F; }

    NavMesh mesh;
    Scout scout{mesh};
};

constexpr Vec3 south{-4, 0, 6};
constexpr Vec3 north{-4, 0, -6};

TEST(NavMesh, LiesOnTheGroundAndEndsWithItsRegion) {
    const Surveyed ground(yard());
    EXPECT_LT(glm::distance(ground.at({3, 0.3F, -7}).point, Vec3(3, 0, -7)), 0.002F);
    EXPECT_NEAR(ground.scout.nearest({11, 0, 2}, 2, 1)->point.x, 10, 0.16F);
    EXPECT_FALSE(ground.scout.nearest({11, 0, 2}, 0.5F, 1));
    EXPECT_FALSE(ground.scout.nearest({std::nanf(""), 0, 2}, 0.5F, 1));
}

TEST(NavMesh, WithNoGroundHasNothingToStandOn) {
    EXPECT_FALSE(Surveyed({.regions = yard().regions}).scout.nearest(Vec3(0), 5, 5));
}

TEST(NavMesh, PathsGoThroughTheGapAndAreNearlyAsShortAsCanBe) {
    Surveyed ground(divided_yard());
    float length = 0;
    Vec3 last = south;
    for (const Vec3& corner : ground.path(south, north)) {
        EXPECT_TRUE(ground.scout.is_clear(ground.at(last), corner));
        length += glm::distance(std::exchange(last, corner), corner);
    }
    EXPECT_LT(glm::distance(last, north), 0.01F);
    // Two sides of 8 by 6 m, round the end of the wall.
    EXPECT_GT(length, 20.3F);
    EXPECT_LT(length, 22);
    EXPECT_FALSE(ground.scout.is_clear(ground.at(south), north));
}

TEST(NavMesh, ABodyTooWideForTheGapStopsAtTheNearestPoint) {
    Surveyed ground(divided_yard(), {.radius = 1.25F, .cell = 0.25F});
    const Vec3 end = ground.path({2, 0, 6}, north).back();
    EXPECT_NEAR(end.x, north.x, 0.5F);
    EXPECT_NEAR(end.z, 1.4F, 0.3F);
}

TEST(NavMesh, StepsSlideAlongWalls) {
    Surveyed ground(divided_yard());
    Foothold foothold = ground.at({-8, 0, 1});
    for (int i = 0; i < 100; ++i) {
        foothold = ground.scout.slide(foothold, {0.05F, -0.05F});
    }
    EXPECT_NEAR(foothold.point.x, -3, 0.1F);
    EXPECT_NEAR(foothold.point.z, 0.42F, 0.1F);
}

TEST(NavMesh, KeepsFloorsApart) {
    Site site = yard();
    add_floor(site, Vec2(-3), Vec2(3), 3);
    Surveyed ground(site);
    EXPECT_NEAR(ground.at({1, 3, 1}).point.y, 3, 0.02F);
    EXPECT_TRUE(ground.scout.is_clear(ground.at(south), {1, 0, 1}));
    EXPECT_FALSE(ground.scout.is_clear(ground.at(south), {1, 3, 1}));
    EXPECT_FALSE(ground.reaches(south, {1, 3, 1}));
}

TEST(NavMesh, GroundUnderTwoGatesNeedsBothOpen) {
    Site site = divided_yard();
    site.gates = {{{{4, 0, -0.1F}, {6, 2, 0.1F}}}, {{{-0.2F, 0, 4}, {0.2F, 2, 6}}, 90 * degree}};
    Surveyed ground(site);
    EXPECT_FALSE(ground.reaches(south, north));
    for (const std::vector<bool>& open : {std::vector{true, false}, {true, true}, {false, true}}) {
        ground.mesh.open_gates(open);
        EXPECT_EQ(ground.reaches(south, north), open[0] && open[1]);
    }
}

TEST(NavMesh, MoreGatesThanATileCanTellApartStillCloseTheirGround) {
    Site site = yard();
    for (int i = 0; i < 81; ++i) {
        const Vec3 corner(Vec3(i % 9, 0, std::div(i, 9).quot) + Vec3(0.5F, 0, 0.5F));
        site.gates.push_back({{corner, corner + Vec3(0.1F, 1, 0.1F)}});
    }
    Surveyed ground(site);
    for (const Gate& gate : site.gates) {
        EXPECT_FALSE(ground.scout.nearest(gate.box.min, 0.02F, 1));
    }
    ground.mesh.open_gates(std::vector(site.gates.size(), true));
    EXPECT_TRUE(ground.reaches(south, {8.5F, 0, 8.5F}));
}

TEST(NavMesh, AnswersDoNotDependOnWhatWasAskedOrOpenBefore) {
    Site site = divided_yard();
    site.gates = {{{{4, 0, -0.1F}, {6, 2, 0.1F}}}};
    Surveyed used(site);
    for (const bool open : {true, false, true}) {
        used.mesh.open_gates({open});
        used.path(north, {9, 0, 9});
    }
    Surveyed fresh(site);
    fresh.mesh.open_gates({true});
    EXPECT_EQ(used.path(south, north), fresh.path(south, north));
}

TEST(NavMesh, RandomPlacesAreNearAndReachable) {
    Site site = yard();
    add_wall(site, {-12, 0.05F}, {12, 0.05F});
    const Surveyed ground(site);
    Random random{7};
    Extent spread{{0, 0, 1}, {0, 0, 1}};
    for (int i = 0; i < 100; ++i) {
        const Vec3 place = ground.scout.random_place(ground.at(south), {0, 0, 1}, 5, random).value();
        EXPECT_LE(glm::distance(place, Vec3(0, 0, 1)), 5.001F);
        spread = {glm::min(spread.min, place), glm::max(spread.max, place)};
    }
    EXPECT_GT(spread.min.z, 0.3F);
    EXPECT_GT(spread.max.x - spread.min.x, 8);
    EXPECT_FALSE(ground.scout.random_place(ground.at(south), north, 3, random));
}

TEST(Bakery, BakesOnceForOneGeometryOnAnyThread) {
    Bakery bakery;
    std::shared_ptr<const BakedMesh> theirs;
    std::thread other([&] { theirs = bakery.mesh_for(yard(), {}); });
    const std::shared_ptr<const BakedMesh> ours = bakery.mesh_for(yard(), {});
    other.join();
    EXPECT_EQ(ours, theirs);
    EXPECT_NE(bakery.mesh_for(divided_yard(), {}), ours);
    EXPECT_NE(bakery.mesh_for(yard(), {.radius = 0.5F}), ours);
    EXPECT_EQ(bakery.mesh_for(yard(), {}), ours);
}

void expect_same(const BakedMesh& mesh, const BakedMesh& wanted) {
    ASSERT_EQ(mesh.tiles.size(), wanted.tiles.size());
    for (std::size_t i = 0; i < mesh.tiles.size(); ++i) {
        EXPECT_TRUE(mesh.tiles[i].data == wanted.tiles[i].data) << "tile " << i;
        EXPECT_EQ(mesh.tiles[i].gates, wanted.tiles[i].gates) << "tile " << i;
    }
}

TEST(Bakery, GivesAfterEachEditWhatAFreshBakeWouldInWhateverOrderItTakesTheTiles) {
    const TileRunner backwards = [](std::size_t count, const auto& work) {
        while (count > 0) {
            work(--count);
        }
    };
    Bakery bakery;
    Site site = yard();
    Clearance clearance;
    const std::vector<std::function<void()>> edits{
        [] {},
        [&] { add_wall(site, {4, 5}, {8, 5}); },
        [&] { site.gates.push_back({{{-7, 0, -7}, {-5, 2, -6}}}); },
        [&] { site.gates.insert(site.gates.begin(), Gate{{{5, 0, -7}, {7, 2, -6}}}); },
        [&] { site.gates.back().yaw = 0.1F; },
        [&] { site.regions.front().max.x = 9; },
        [&] { clearance.radius = 0.5F; },
    };
    for (const auto& edit : edits) {
        edit();
        expect_same(*bakery.mesh_for(site, clearance, backwards), bake(site, clearance));
    }
    Bakery heir;
    heir.take_over_from(bakery);
    EXPECT_EQ(heir.mesh_for(site, clearance), bakery.mesh_for(site, clearance));
}

TEST(Bakery, CopiesTheTilesThatAnEditDoesNotTouch) {
    Site site = yard();
    const auto marked = std::make_shared<BakedMesh>(bake(site, {}));
    const std::vector<unsigned char> mark{42};
    for (BakedMesh::Tile& tile : marked->tiles) {
        tile.data = mark;
    }
    add_wall(site, {4, 5}, {8, 5});
    const BakedMesh mesh = bake(site, {}, std::vector<std::shared_ptr<const BakedMesh>>{marked});
    ASSERT_EQ(mesh.tiles.size(), 4U);
    EXPECT_EQ(std::ranges::count(mesh.tiles, mark, &BakedMesh::Tile::data), 3);
}

}  // namespace
}  // namespace enfilade
