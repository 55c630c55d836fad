#include "enfilade/features/items/openings.hpp"
#include "features/walkers/grounds.hpp"

namespace enfilade::test {
namespace {

/// Whether a body of this radius is on the floor and clear of the dividing wall.
bool is_on_divided_ground(Vec3 place, float radius) {
    const auto clear_of = [&](const Extent& wall) { return glm::distance(wall.nearest(place), place) >= radius; };
    return std::abs(place.y) < 0.02F && Extent{Vec3(-12), Vec3(12)}.contains(place) &&
           clear_of({{-12, -1, -0.2F}, {3.4F, 3, 0.2F}}) && clear_of({{4.6F, -1, -0.2F}, {12, 3, 0.2F}});
}

TEST(Walkers, TwoExactlyHeadOnPassEachOther) {
    Grounds scene(open_ground + "two = { prefab = 'walker', position = [0, 0, -6], rotation = [0, 180, 0] }");
    scene.send("one", north_side);
    scene.send("two", -north_side);
    EXPECT_LT(scene.settle(10, [&] { ASSERT_GT(scene.least_distance(), 0.6F); }), 6.6);
    EXPECT_EQ(scene.count(Walking::arrived), 2);
}

TEST(Walkers, ThirtyRoundACornerAndThroughOneDoorAllArriveAndNoneLeavesWalkableGround) {
    const std::string corner = R"(spur = { block = { shape = "box", size = [0.4, 3, 7] }, position = [-2, 1.5, 3.5] })";
    const Extent spur{{-2.2F, -1, 0}, {-1.8F, 3, 7}};
    for (const bool run : {false, true}) {
        Grounds scene(divided_ground + corner + "\n" + ranks("rank", {-9, 1.5F}, 5, 6));
        scene.world().destroy(scene["one"]);
        scene.run(1);
        for (const auto [entity, walker] : scene.world().each<Walker>()) {
            walk_to(scene.world(), entity, north_side, 2, run);
        }
        float least = 1;
        scene.settle(run ? 25 : 40, [&] {
            least = std::min(least, scene.least_distance());
            for (const auto [entity, walker] : scene.world().each<Walker>()) {
                const Vec3 place = scene.world().get<Transform>(entity).position;
                ASSERT_TRUE(is_on_divided_ground(place, 0.18F) && glm::distance(spur.nearest(place), place) > 0.18F)
                    << place.x << ", " << place.y << ", " << place.z;
            }
        });
        EXPECT_EQ(scene.count(Walking::arrived), 30);
        EXPECT_GT(least, 0.4F);
    }
}

TEST(Walkers, TwoGroupsGetThroughOneDoorBothWays) {
    Grounds scene(divided_ground + ranks("south", {2, 3}, 2, 5) + ranks("north", {2, -4}, 2, 5));
    for (const auto [entity, walker] : scene.world().each<Walker>()) {
        const Vec3 place = scene.world().get<Transform>(entity).position;
        walk_to(scene.world(), entity, {place.x, 0, -2 * place.z * (place.x == 0 ? 0.5F : 1)}, 0.5F);
    }
    scene.settle(40);
    EXPECT_EQ(scene.count(Walking::arrived), 21);
}

TEST(Walkers, AreExactAcrossSavesAndOnTwoThreads) {
    // Enough for more than one range of parallel work, and for a long queue.
    const auto game = make_game(divided_ground + door_leaf + ranks("rank", {-11, 2}, 10, 27));
    const auto play = [](Grounds& scene) {
        const Tick tick = scene.world().tick();
        if (tick == 10 || tick == 110) {
            ASSERT_TRUE((tick == 10 ? open : close)(scene.world(), scene["leaf"], EntityId::none));
        }
        for (const auto [entity, walker] : scene.world().each<Walker>()) {
            if ((static_cast<Tick>(entity) + tick) % 40 == 0) {
                Random random = scene.world().random(entity, "wander");
                const auto place = random_place_near(scene.world(), entity, Vec3(0), 10, random);
                walk_to(scene.world(), entity, random.chance(0.5F) ? north_side : place.value_or(Vec3(0)), 0.5F, true);
            }
        }
        scene.run(1);
    };
    Grounds straight(game);
    Grounds threaded(game, 1, 2);
    Grounds saved(game);
    Random random{3};
    for (int tick = 0; tick < 130; ++tick) {
        for (Grounds* scene : {&straight, &threaded, &saved}) {
            play(*scene);
        }
        if (random.chance(0.1F) || tick == 10 || tick == 110) {
            saved.reload();
            ASSERT_EQ(saved.play.hash(), straight.play.hash()) << tick;
        }
    }
    EXPECT_EQ(saved.play.hash(), straight.play.hash());
    EXPECT_EQ(threaded.play.hash(), straight.play.hash());
}

}  // namespace
}  // namespace enfilade::test
