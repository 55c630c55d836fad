#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/presentation/environment.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "features/logic/stage.hpp"

namespace enfilade::test {
namespace {

const std::string nightfall = R"(
[level.test]
environment = { sun_direction = [0, 1, 0], ambient = 1, fog_distance = 10000, sky_color = "#ffffff", clouds = 0.5 }
rules.dusk.when = "start"
rules.dusk.do = [{ environment = { sun_direction = [5, 0, 0], ambient = 0.2, fog_distance = 100, sky_color = "#000000", light_level = 0.2, time = 2 } }]
)";

TEST(EnvironmentAction, FadesWhatIsDrawnAndWhatEyesGoByTogether) {
    LogicScene scene(nightfall);
    scene.run(61);
    const auto& seen = scene.world().resource<Environment>();
    EXPECT_NEAR(seen.ambient, 0.6, 1e-4);
    EXPECT_NEAR(seen.sky_color.g, 0.5, 1e-4);
    EXPECT_NEAR(seen.fog_distance, 1000, 0.1);
    EXPECT_NEAR(pitch_of(seen.sun_direction), 45 * degree, 1e-4);
    EXPECT_NEAR(scene.world().resource<LightLevel>().level, 0.6, 1e-4);
    scene.run(60);
    EXPECT_EQ(seen.ambient, 0.2F);
    EXPECT_EQ(seen.sun_direction, Vec3(5, 0, 0));
    EXPECT_EQ(seen.clouds, 0.5F);
    EXPECT_EQ(scene.world().resource<LightLevel>().level, 0.2F);
}

TEST(EnvironmentAction, TakesOverOnlyItsOwnKeysFromAnEarlierFade) {
    LogicScene scene(nightfall + "rules.flash = { when.timer = 0.5, do = [{ environment.ambient = 3 }] }");
    scene.run(61);
    EXPECT_EQ(scene.world().resource<Environment>().ambient, 3);
    EXPECT_NEAR(scene.world().resource<Environment>().sky_color.g, 0.5, 1e-4);
}

TEST(EnvironmentAction, SavedInMidFadeGoesOnTickForTick) {
    LogicScene plain(nightfall);
    LogicScene saved(nightfall);
    for (int i = 0; i < 10; ++i) {
        plain.run(13);
        saved.reload();
        saved.run(13);
        ASSERT_EQ(saved.play.hash(), plain.play.hash()) << i;
    }
}

const std::string sleepers = R"(
tree.idle.root.wait = 100
tree.look.root.remember = { note = "target", as = "found", place_only = true }
prefab.sleeper.mind = { tree = "idle", asleep = true, notes.kept = 7 }
[level.test.objects]
well.position = [3, 0, 4]
gate.position = [9, 0, 0]
nest.position = [-9, 0, 0]
)";

TEST(MindAction, ChangesWhatItNamesForAWholeBroodAndLeavesTheRest) {
    LogicScene scene(sleepers + R"(nest.spawner = { prefab = "sleeper", total = 2, interval = 0, area = [6, 2, 6] }
[level.test.rules.wake]
when.timer = 1
do = [{ mind = { object = "nest#spawned", tree = "look", asleep = false, home = "well", route = ["gate"], notes.target.object = "gate" } }])");
    scene.run(80);
    const std::vector<EntityId> woken = entities_meant(scene.world(), "nest#spawned", {});
    ASSERT_EQ(woken.size(), 2U);
    for (const EntityId entity : woken) {
        const auto& mind = scene.world().get<Mind>(entity);
        EXPECT_EQ(mind.home, Vec3(3, 0, 4));
        EXPECT_THAT(mind.route, ElementsAre("gate"));
        EXPECT_EQ(mind.notes.at("found").place, Vec3(9, 0, 0));
        EXPECT_EQ(mind.notes.at("kept").number, 7);
    }
}

TEST(Spawners, BriefThoseThatTheyMake) {
    LogicScene scene(sleepers +
                     R"(nest.spawner = { prefab = "sleeper", total = 1, mind = { home = "well", notes.kept = 8 } })");
    scene.run(10);
    const auto& mind = scene.world().get<Mind>(entities_meant(scene.world(), "nest#spawned", {}).at(0));
    EXPECT_EQ(mind.home, Vec3(3, 0, 4));
    EXPECT_EQ(mind.notes.at("kept").number, 8);
    EXPECT_TRUE(mind.asleep);
}

TEST(Orders, AreCheckedAtLoad) {
    const auto problems_of = [](const std::string& action) {
        return problems_in(sleepers + "it.prefab = 'sleeper'\n[level.test.rules.a]\nwhen = 'start'\ndo = [" + action +
                           "]");
    };
    EXPECT_THAT(problems_of("{ mind = { object = 'well' } }"), ElementsAre(HasSubstr("needs the component \"mind\"")));
    EXPECT_THAT(problems_of("{ mind = { object = 'it', notes.a.object = 'gat' } }"),
                ElementsAre(HasSubstr("\"gate\"")));
    EXPECT_THAT(problems_of("{ mind = { object = 'it', home = '#cause' } }"), ElementsAre(HasSubstr("one object")));
    EXPECT_THAT(problems_of("{ environment.sun_direction = [0, 0, 0] }"), ElementsAre(HasSubstr("zero")));
    EXPECT_THAT(problems_of("{ environment.clouds = 2 }"), ElementsAre(HasSubstr("clouds")));
}

}  // namespace
}  // namespace enfilade::test
