#include "enfilade/features/spawners/spawners.hpp"

#include <set>

#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "features/logic/stage.hpp"

namespace enfilade::test {
namespace {

std::vector<EntityId> brood(LogicScene& scene) {
    return entities_meant(scene.world(), "nest#spawned", {});
}

TEST(Spawners, DrawByWeightAndStandApartOnTheGroundOfTheirArea) {
    LogicScene scene(R"(group.mob = { note = "Mostly grunts.", prefabs = { grunt = 3, captain = 1, hatch = 0 } }
[level.test.objects]
step = { position = [15, 0.25, 15], block = { shape = "box", size = [10, 0.5, 30] } }
pillar = { position = [5, 5, 15], block = { shape = "box", size = [4, 10, 4] } }
nest = { position = [10, 1, 15], spawner = { group = "mob", total = 200, most_alive = 500, interval = 0, area = [20, 4, 20] } })");
    scene.run(60);
    ASSERT_EQ(brood(scene).size(), 200U);
    std::map<std::string, int> kinds;
    for (const EntityId entity : brood(scene)) {
        ++kinds[scene.world().content()[scene.world().prefab_of(entity)].name()];
        const Vec3 feet = scene.world().get<Transform>(entity).position;
        EXPECT_NEAR(feet.y, feet.x > 10 ? 0.5 : 0, 0.02);
        EXPECT_TRUE((Extent{{0, -1, 5}, {20, 1, 25}}.contains(feet)));
        EXPECT_FALSE((Extent{{3, -1, 13}, {7, 1, 17}}.contains(feet)));
    }
    EXPECT_EQ(kinds.size(), 2U);
    EXPECT_NEAR(kinds["captain"], 50, 18);
}

TEST(Spawners, KeepTheirIntervalsAndLimitsAndDoNotCountCorpses) {
    LogicScene scene(R"([level.test.objects]
east.position = [9, 0, 0]
west.position = [-9, 0, 0]
nest.spawner = { prefab = "grunt", at = ["east", "west"], interval = [0.1, 0.3], most_alive = 8, total = 10 })");
    std::set<Tick> gaps;
    for (Tick tick = 0, last = 0; tick < 150; ++tick) {
        if (!scene.collect<SpawnMade>(1).empty() && tick > 0) {
            gaps.insert(tick - std::exchange(last, tick));
        }
    }
    EXPECT_TRUE(gaps.size() > 2 && *gaps.begin() >= 6 && *gaps.rbegin() <= 18);
    std::set<float> sides;
    ASSERT_EQ(brood(scene).size(), 8U);
    for (const EntityId entity : brood(scene)) {
        sides.insert(scene.world().get<Transform>(entity).position.x);
        kill(scene.world(), {entity});
    }
    EXPECT_THAT(sides, ElementsAre(-9, 9));
    scene.run(90);
    EXPECT_EQ(brood(scene).size(), 10U);
    EXPECT_EQ(scene.get<Spawner>("nest").alive, 2);
}

const std::string waves = R"([level.test]
objectives.hold = { title = "Hold", spawners = ["nest"] }
objects.lift = { position = [9, 0, 9], block.shape = "box", body = "driven" }
objects.nest = { position = [9, 0, 0], spawner = { prefab = "grunt", area = [6, 2, 6], interval = 0.1, running = false, waves = [
    2, { count = 3, prefab = "captain", delay = 0.5 }, { count = 1, delay = 0.05, overlaps = true }] } }
[level.test.rules]
begin = { when.timer = 0.1, do = [{ start = "nest" }, { move = { object = "lift", by = [0, 3, 0], turn = [0, 70, 0], time = 1.5 } }] }
began = { when.wave_began = "nest", do = [{ hint = "wave" }] }
cull = { when.wave_began = "nest", do = [{ wait = 0.4 }, { kill = "nest#spawned" }] }
first = { when.wave_cleared = { spawner = "nest", wave = 1 }, do = [{ hint = "first is dead" }] }
half = { when.thinned = { spawner = "nest", count = 3 }, do = [{ hint = "half" }] }
over = { when.cleared = "nest", do = ["win"] }
up = { when.moved = "lift", do = [{ hint = "up" }] }
)";

TEST(Spawners, WavesFollowEachOtherAndAreCountedForObjectives) {
    LogicScene scene(waves);
    EXPECT_THAT(scene.listen(120), ElementsAre(Told{0, "Objective: Hold"}, Told{7, "wave"}, Told{32, "first is dead"},
                                               Told{62, "wave"}, Told{78, "wave"}, Told{87, "Done: Hold"},
                                               Told{87, "half"}, Told{87, "Operation complete"}, Told{96, "up"}));
    EXPECT_EQ(scene.world().resource<Briefing>().entries.at(0).count, 6);
}

TEST(Spawners, SavedInMidWaitMidMoveOrMidWaveEverythingFinishesOnTheSameTick) {
    LogicScene whole(waves);
    LogicScene broken(waves);
    for (int part = 0; part < 20; ++part) {
        broken.reload();
        ASSERT_EQ(broken.listen(5), whole.listen(5));
        ASSERT_EQ(broken.play.hash(), whole.play.hash()) << "by tick " << whole.world().tick();
    }
    EXPECT_EQ(broken.world().outcome(), Outcome::won);
}

TEST(Spawners, ADeadNestMakesNoMoreAndIsClearedWithItsBrood) {
    LogicScene scene(R"([level.test]
objects.warden.prefab = "grunt"
objects.nest = { prefab = "grunt", position = [9, 0, 0], spawner = { prefab = "captain", interval = 0.1, adopts = ["warden"] } }
rules.over = { when.cleared = "nest", do = [{ hint = "clear" }] }
rules.strike = { when.timer = 0.25, do = [{ kill = "nest" }, { wait = 0.5 }, { remove = "nest#spawned" }] })");
    scene.run(40);
    EXPECT_EQ(brood(scene).size(), 3U);
    EXPECT_THAT(scene.listen(20), ElementsAre(Told{46, "clear"}));
    EXPECT_EQ(scene["warden"], EntityId::none);
}

TEST(Spawners, SlipsAreReported) {
    for (const auto& [toml, message] : std::vector<std::pair<std::string, std::string>>{
             {"group.g.prefabs.grunt = 0", "a weight above 0"},
             {"prefab.p.spawner.waves = [3]", "needs a group or a prefab"},
             {"prefab.p.spawner = { prefab = 'grunt', interval = [2, 1] }", "the shorter time first"},
             {"level.test.objects.n.spawner = { prefab = 'grunt', at = ['flor'] }", R"(did you mean "floor"?)"},
             {"level.test.objects.n.spawner = { prefab = 'grunt', mind.asleep = true }", "has a mind"},
             {"prefab.p.senses = {}\nlevel.test.objects.n.spawner.prefab = 'p'", "with no faction"},
             {"level.test.objects.n.spawner.prefab = 'grunt'\n"
              "level.test.objectives.o = { title = 'O', spawners = ['n'] }",
              "never ends"},
             {"level.test.objects.n.spawner = { prefab = 'grunt', total = 4 }\n"
              "level.test.objectives.o = { title = 'O', spawners = ['n'], goal = 5 }",
              "only come to 4"},
             {"level.test.objects.n = { stats.health = 5, spawner.prefab = 'grunt' }", "death.corpse"},
             {"level.test.objects.n.spawner = { prefab = 'grunt', waves = [1, 1] }\n"
              "level.test.rules.r = { when.wave_cleared = { spawner = 'n', wave = 3 }, do = [] }",
              "only comes to 2"}}) {
        EXPECT_THAT(try_with_props(toml).problems, ElementsAre(testing::Field(&Problem::message, HasSubstr(message))));
    }
}

TEST(Spawners, WaitForAWalkerThatHasNoBodyToMoveOff) {
    LogicScene scene(R"(prefab.imp.walker = {}
level.test.navigation.regions = [{ centre = [9, 0, 9], size = [4, 4, 4] }]
level.test.objects.nest = { position = [9, 0, 9], spawner = { prefab = "imp", interval = 0.1 } })");
    EXPECT_THAT(scene.collect<SpawnerStuck>(200), IsEmpty());
    ASSERT_EQ(brood(scene).size(), 1U);
    scene.world().get<Transform>(brood(scene).front()).position.x += 1;
    scene.run(10);
    EXPECT_EQ(brood(scene).size(), 2U);
}

TEST(Spawners, SayOnceThatTheyHaveNoGround) {
    LogicScene scene("level.test.objects.nest = { position = [90, 0, 0], spawner.prefab = 'grunt' }");
    EXPECT_THAT(scene.collect<SpawnerStuck>(400),
                ElementsAre(testing::Field(&SpawnerStuck::cause, HasSubstr("no ground"))));
}

TEST(Spawners, ThatMakeSpawnersStopWhenTheLevelIsFull) {
    LogicScene scene(R"(prefab.mould.spawner = { prefab = "mould", interval = 0, room = 0, on_ground = false }
level.test.objects.nest.prefab = "mould")");
    scene.run(4);
    EXPECT_EQ(scene.world().each<Spawned>().size(), 100'000U);
}

TEST(Spawners, CountOffNoMoreThanThereCanBeWhateverASaveClaims) {
    LogicScene scene("level.test.objects.nest.spawner = { prefab = 'grunt', waves = [1, 1], running = false }");
    scene.get<Spawner>("nest").alive = scene.get<Spawner>("nest").called = 1'000'000'000;
    scene.reload();
    scene.run(1);
    EXPECT_EQ(scene.world().events<SpawnLost>().size(), 100'000U);
    EXPECT_EQ(scene.world().events<WaveCleared>().size(), 2U);
}

}  // namespace
}  // namespace enfilade::test
