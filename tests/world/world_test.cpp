#include <atomic>
#include <numeric>

#include <gmock/gmock.h>

#include "world/fuse.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view chain = R"(
prefab.second = { fuse = { delay = "100 ms", leaves = "ash" } }
prefab.ash = {}
[level.test]
tally.bangs = 10
objects.first = { position = [1, 2, 3], fuse = { delay = "50 ms", leaves = "second" } }
objects.rock = {}
)";

TEST(World, AUsersFeatureIsLoadedRunAndSavedWithNoFurtherCode) {
    TestScene scene(fuse_game(chain));
    const std::vector<Bang> bangs = scene.collect<Bang>(5);
    ASSERT_EQ(bangs.size(), 1U);
    EXPECT_TRUE(bangs[0].still_there);
    scene.reload();
    EXPECT_EQ(scene.world().each<Fuse>()[0].value.burnt, 2);
    EXPECT_EQ(scene.collect<Bang>(3).size(), 0U);
    EXPECT_EQ(scene.collect<Bang>(1).size(), 1U);
    EXPECT_EQ(scene.world().resource<Tally>().bangs, 12);
    EXPECT_EQ(scene.world().resource<Tally>().gone_by_then, 2);
    EXPECT_EQ(scene["first"], EntityId::none);
}

TEST(World, AUsersFeatureIsChecked) {
    EXPECT_THAT(problems_in("prefab.a.fuse = { delay = 90 }", Base::nothing, {fuse_feature}),
                testing::ElementsAre(
                    "\"delay\" must be from 0 to 60 s, not 90; in quotes, a number may have a unit: s, ms or min"));
}

TEST(World, IdsAreNeverReusedEvenAcrossALoad) {
    TestScene scene(fuse_game(chain));
    scene.run(4);
    scene.reload();
    scene.run(10);
    const auto entities = scene.world().each<Transform>();
    ASSERT_EQ(entities.size(), 2U);
    EXPECT_EQ(entities[0].id, EntityId{2});
    EXPECT_EQ(entities[1].id, EntityId{4});
    EXPECT_EQ(entities[1].value.position, Vec3(1, 2, 3));
}

TEST(World, ComponentsStayInIdOrderAndNeverOutliveTheirEntity) {
    TestScene scene(fuse_game("level.test.objects = { a = {}, b = {}, c = {}, d = {} }"));
    const EntityId doomed = scene["b"];
    for (const char* name : {"d", "b", "a", "c"}) {
        scene.world().set(scene[name], Fuse{.delay = static_cast<float>(name[0] - 'a' + 1)});
    }
    scene.world().destroy(doomed);
    scene.world().remove<Fuse>(scene["c"]);
    scene.run(1);
    scene.world().set(doomed, Fuse{});
    scene.run(1);
    std::vector<float> delays;
    for (const auto [entity, fuse] : scene.world().each<Fuse>()) {
        delays.push_back(fuse.delay);
    }
    EXPECT_THAT(delays, testing::ElementsAre(1, 4));
}

TEST(World, TwoRunSideBySideAndOnlyTheSeedSetsThemApart) {
    const auto game = fuse_game(chain);
    TestScene a(game, 1);
    TestScene b(game, 1);
    TestScene other(game, 2);
    for (int tick = 0; tick < 12; ++tick) {
        for (TestScene* scene : {&a, &other, &b}) {
            scene->run(1);
        }
        EXPECT_EQ(a.play.hash(), b.play.hash());
    }
    EXPECT_NE(a.world().resource<Tally>().luck, other.world().resource<Tally>().luck);
}

TEST(World, TheHashSeesTheSmallestChangeToAComponentOrResource) {
    TestScene scene(fuse_game(chain));
    const std::uint64_t before = scene.play.hash();
    float& x = scene.get<Transform>("first").position.x;
    x = std::nextafter(x, 2.0F);
    const std::uint64_t moved = scene.play.hash();
    scene.world().resource<Tally>().luck = 1;
    EXPECT_NE(moved, before);
    EXPECT_NE(scene.play.hash(), moved);
}

struct Order {
    PrefabId prefab;
    int count = 1;

    static void describe(Fields<Order>& fields) {
        fields.call("order", "Asks for things.");
        fields.add("prefab", &Order::prefab, "Of what.");
        fields.add("count", &Order::count, "How many.").range(1, 9);
    }
};

TEST(World, AUsersActionTravelsInACommandAndIsCheckedOnTheWay) {
    TestScene scene(
        make_game(chain, Base::nothing, {fuse_feature, [](Registry& registry) {
                                             registry.action<Order>();
                                             registry.resource<Tally>();  // a second time, which is harmless
                                         }}));
    const Content& content = scene.world().content();
    Command command;
    command.add(Order{.count = 99}, content);
    command.add(Order{*content.find<PrefabId>("second"), 3}, content);
    command.add(Bang{}, content);
    const std::vector<Order> orders = scene.collect<Order>(1, *from_bytes<Command>(to_bytes(command)));
    ASSERT_EQ(orders.size(), 1U);
    EXPECT_TRUE(content[orders[0].prefab].name() == "second" && orders[0].count == 3);
    EXPECT_TRUE(scene.world().events<Bang>().empty());
    scene.run(4);
    scene.reload();
    EXPECT_EQ(scene.world().resource<Tally>().bangs, 11);
}

TEST(World, ACommandOutOfRangeIsClamped) {
    TestScene scene(fuse_game(""));
    scene.run(1, {.move = {5, NAN}, .cycle_zoom = -9});
    EXPECT_EQ(scene.world().command().move, Vec2(1, 0));
    EXPECT_EQ(scene.world().command().cycle_zoom, -1);
}

TEST(World, ParallelWorkCoversEachIndexOnceInTheSameRanges) {
    for (const int threads : {1, 3}) {
        TestScene scene(fuse_game(""), 1, threads);
        std::vector<std::size_t> range_of(1000);
        scene.world().in_parallel(range_of.size(), 64, [&](std::size_t first, std::size_t last) {
            for (std::size_t i = first; i < last; ++i) {
                range_of[i] += first + 1;
            }
        });
        for (std::size_t i = 0; i < range_of.size(); ++i) {
            ASSERT_EQ(range_of[i], (i / 64 * 64) + 1);
        }
    }
}

}  // namespace
}  // namespace enfilade::test
