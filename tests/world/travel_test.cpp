#include "enfilade/world/travel.hpp"

#include <gmock/gmock.h>

#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

struct Purse {
    int coins = 0;

    static void describe(Fields<Purse>& fields) {
        fields.call("purse", "What someone carries.");
        fields.add("coins", &Purse::coins, "How many.");
    }
};

struct Toll {
    int paid = 0;

    static void describe(Fields<Toll>& fields) {
        fields.call("toll", "A count for the whole playthrough.");
        fields.add("paid", &Toll::paid, "How often.");
    }
};

std::shared_ptr<const Game> two_rooms(std::string_view more = "") {
    const Feature roads = [](Registry& registry) {
        registry.component<Purse>();
        registry.travelling_resource<Toll>();
    };
    return make_game(R"(
[level.test.objects]
me = { purse.coins = 5, block.shape = "box", body = "walking" }
stairs = { position = [7, 0, 0], rotation = [0, 90, 0] }
gem = {}
ball = { position = [0, 100, 9], block.shape = "box", body = "loose" }
[level.cellar.objects]
me = { position = [0, -3, 0], purse.coins = 99 }
)" + std::string(more),
                     Base::nothing, {roads});
}

void go(TestScene& scene, std::string_view level, std::string arrival = "") {
    scene.world().travel({*scene.world().content().find<LevelId>(level), scene["me"], std::move(arrival)});
}

TEST(Travel, CarriesTheTravellerAndLeavesTheLevelAsItWas) {
    TestScene scene(two_rooms());
    const World& world = scene.play.world();
    const EntityId me = scene["me"];
    scene.world().destroy(scene["gem"]);
    scene.run(30);
    const float height = scene.position("ball").y;
    scene.get<Purse>("me").coins = 6;
    scene.world().resource<Toll>().paid = 1;

    go(scene, "cellar");
    const auto arrivals = scene.collect<Arrived>(100);
    ASSERT_EQ(arrivals.size(), 1U);
    EXPECT_TRUE(arrivals[0].traveller == me && arrivals[0].first_visit);
    EXPECT_TRUE(world.level().name() == "cellar" && world.tick() == 130 && world.level_ticks() == 100);
    EXPECT_TRUE(scene["me"] == me && world.entity_count() == 1 && scene.get<Purse>("me").coins == 6);
    EXPECT_EQ(scene.position("me"), Vec3(0, -3, 0));
    ++scene.world().resource<Toll>().paid;

    scene.reload();
    go(scene, "test", "stairs");
    EXPECT_FALSE(scene.collect<Arrived>(1).at(0).first_visit);
    EXPECT_TRUE(scene["gem"] == EntityId::none && scene.world().each<Purse>().size() == 1);
    EXPECT_TRUE(scene.world().level_ticks() == 31 && scene.world().resource<Toll>().paid == 2);
    EXPECT_NEAR(scene.position("ball").y, height - (gravity * 0.5 / 60), 0.01);
    EXPECT_EQ(scene.position("me"), Vec3(7, 0, 0));

    EXPECT_NE(TestScene(scene.play.game())["gem"], EntityId::none) << "a new game starts clean";
}

TEST(Travel, IsExactAcrossASaveAtEveryTick) {
    const auto game = two_rooms();
    TestScene whole(game);
    TestScene broken(game, 1, 2);
    for (int tick = 0; tick < 16; ++tick) {
        for (TestScene* scene : {&whole, &broken}) {
            if (tick % 3 == 2) {
                go(*scene, tick % 2 == 0 ? "cellar" : "test");
            }
        }
        broken.reload();
        whole.run(1);
        broken.run(1);
        ASSERT_EQ(broken.play.hash(), whole.play.hash()) << tick;
    }
}

TEST(Travel, ALevelThatWasLeftCountsInTheHashAndIsCheckedOnLoading) {
    const auto game = two_rooms("[prefab.rat]");
    TestScene tidy(game);
    TestScene moved(game);
    for (TestScene* scene : {&tidy, &moved}) {
        scene->world().spawn(*game->content->find<PrefabId>("rat"), {.position = Vec3(scene == &moved ? 1 : 0)});
        go(*scene, "cellar");
        scene->run(1);
    }
    EXPECT_NE(tidy.play.hash(), moved.play.hash());
    EXPECT_THAT(Playthrough::restore(two_rooms(), tidy.play.snapshot()).error().message,
                testing::AllOf(testing::HasSubstr("left earlier"), testing::HasSubstr(R"(no prefab "rat")")));
}

}  // namespace
}  // namespace enfilade::test
