#include "enfilade/world/travel.hpp"

#include "enfilade/features/player/player.hpp"
#include "features/logic/stage.hpp"

namespace enfilade::test {
namespace {

TEST(LogicTravel, ThePlayerArrivesStillWithCountersAndObjectivesWhileRulesStayBehind) {
    LogicScene scene(R"([level.test]
counters.trips = 0
objectives.fetch = "Fetch"
objects.door = { position = [0, 1, -2], volume = 2 }
rules.bell = { when = "start", do = [{ wait = 1 }, { hint = "bell" }] }
rules.down = { when.entered = "door", do = [{ add = "trips" }, { travel = { level = "cellar", arrival = "stairs" } }] }
rules.back = { when.arrived = "cellar", if = [{ objective = "fetch" }], do = [{ hint = "back" }] }
[level.cellar]
counters.coins = 5
objects.floor.prefab = "floor"
objects.player.prefab = "hero"
objects.stairs = { position = [7, 0, 7], rotation = [0, 90, 0], volume = 3 }
rules.bounce = { when.entered = "stairs", do = [{ hint = "bounced" }] }
rules.up = { when.timer = 2, do = [{ add = "trips" }, { complete = "fetch" }, { travel = "test" }] })");
    while (scene.counter("trips") == 0 && scene.world().tick() < 50) {
        scene.run(1, {.move = {0, 1}});
    }
    ASSERT_EQ(scene.collect<Arrived>(1).size(), 1U);
    EXPECT_EQ(scene.world().level().name(), "cellar");
    EXPECT_NEAR(scene.get<Stance>("player").yaw, 90 * degree, 1e-5);
    const Tick down = scene.world().tick() - 1;
    // The cellar's 121 ticks do not count toward the bell.
    EXPECT_THAT(scene.listen(20), IsEmpty());
    EXPECT_LT(glm::distance(scene.position("player"), Vec3(7, 0, 7)), 0.03);
    scene.reload();
    EXPECT_THAT(scene.listen(200),
                ElementsAre(Told{down + 120, "Done: Fetch"}, Told{down + 121, "back"}, Told{60 + 121, "bell"}));
    EXPECT_EQ(scene.counter("trips"), 2);
    EXPECT_EQ(scene.counter("coins"), 5);
}

}  // namespace
}  // namespace enfilade::test
