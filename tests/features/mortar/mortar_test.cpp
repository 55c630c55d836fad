#include <set>

#include "features/mortar/battery.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(CallBox, ThePlayerPressesAButtonAndMarksASpot) {
    Battery scene("", "rounds.shell.scatter = 0");
    scene.run(10);
    EXPECT_THAT(scene.press("shells"), HasSubstr("press {use}"));
    EXPECT_EQ(scene.left("shell"), 6);
    EXPECT_EQ(scene.use_at(Battery::spot), "Shell on its way: 61 m, 5 left");
    EXPECT_EQ(scene.get<Label>("phone").text, "Flare  4\nShell  5\nWAIT 20");
    ASSERT_GT(scene.ticks_until("mortar_blast"), 0);
    EXPECT_LT(glm::distance(scene.cued_at, Battery::spot), 0.3);
}

TEST(CallBox, TheSkyASpotTooCloseAndACancelledCallSpendNothing) {
    Battery scene;
    scene.run(10);
    scene.press("flares");
    EXPECT_EQ(scene.use_at({0, 100, 0}), "There is nothing there to mark");
    EXPECT_EQ(scene.use_at({0, 0, -13}), "Too close: mark a spot at least 15 m away");
    EXPECT_EQ(scene.press("flares"), "Flare: cancelled");
    EXPECT_EQ(scene.use_at(Battery::spot), "");
    EXPECT_EQ(scene.get<Label>("phone").text, "Flare  4\nShell  6\nREADY");
}

TEST(CallBox, APointerFollowsTheGazeOnlyWhileASpotCanBeMarked) {
    Battery scene;
    const auto pointers_looking_at = [&](Vec3 point) {
        scene.look_at(point);
        std::vector<float> misses;
        for (const auto [entity, place] : scene.world().each<Transform>()) {
            if (scene.world().prefab_of(entity) == *scene.world().content().find<PrefabId>("shell_pointer")) {
                misses.push_back(glm::distance(place.position, point));
            }
        }
        return misses;
    };
    const auto is_there = ElementsAre(testing::Lt(0.2F));
    scene.run(10);
    EXPECT_THAT(pointers_looking_at(Battery::spot), testing::IsEmpty());
    scene.press("shells");
    EXPECT_THAT(pointers_looking_at(Battery::spot), is_there);
    scene.reload();
    EXPECT_THAT(pointers_looking_at({-30, 0, -20}), is_there);
    EXPECT_THAT(pointers_looking_at({0, 0, -5}), testing::IsEmpty());
    EXPECT_THAT(pointers_looking_at(Battery::spot), is_there);
    scene.world().destroy(scene["phone"]);
    EXPECT_THAT(pointers_looking_at(Battery::spot), testing::IsEmpty());
}

TEST(CallBox, GivesExactlyItsCountHoweverOftenItIsAsked) {
    Battery scene("", "cooldown = 0\nrounds.shell.count = 3");
    scene.run(10);
    for (int i = 0; i < 5; ++i) {
        EXPECT_EQ(static_cast<bool>(scene.call("shell")), i < 3);
    }
    EXPECT_EQ(scene.press("shells"), "Shell: none left");
    scene.use_at(Battery::spot);
    EXPECT_EQ(scene.collect<Exploded>(600).size(), 3U);
    EXPECT_EQ(scene.left("shell"), 0);
    EXPECT_EQ(scene.left("flare"), 4);
}

TEST(CallBox, RefusesEveryRoundUntilTheLastTickOfItsCooldown) {
    Battery scene("", "cooldown = 3");
    ASSERT_TRUE(scene.call("shell"));
    scene.run(10);
    EXPECT_EQ(scene.press("flares"), "Flare: ready in 3 s");
    scene.run(167);
    EXPECT_FALSE(scene.call("shell"));
    EXPECT_FALSE(scene.call("flare"));
    scene.run(1);
    EXPECT_TRUE(scene.call("flare"));
    EXPECT_EQ(scene.left("shell"), 5);
    EXPECT_EQ(scene.left("flare"), 3);
}

TEST(CallBox, RulesHearOfACallAndKnowWhenAnotherCanBeMade) {
    Battery scene(R"([level.test.rules]
wrong = { when.mortar_called = { box = "phone", round = "flare" }, do = ["lose"] }
early = { when.mortar_called = "phone", if = [{ can_call = "shells" }], do = ["lose"] }
right = { when.mortar_called = { box = "phone", round = "shell" }, do = ["win"] })");
    scene.run(10);
    scene.press("shells");
    EXPECT_EQ(scene.world().outcome(), Outcome::running);
    scene.use_at(Battery::spot);
    EXPECT_EQ(scene.world().outcome(), Outcome::won);
}

TEST(Mortar, AfterARandomDelayComeTheThumpTheWhistleAndTheBlast) {
    const auto game = make_game(battery_with("", "delay = [1, 3]\nflight_time = 4"), Base::common);
    std::set<Tick> delays;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Battery scene(game, seed);
        ASSERT_TRUE(scene.call("shell"));
        delays.insert(scene.ticks_until("mortar_launch") - 1);
        EXPECT_EQ(scene.cued_at, Vec3(1, 0, 79));
        EXPECT_THAT(scene.ticks_until("mortar_whistle"), testing::AnyOf(120, 121)) << "it lands at the end of a tick";
        EXPECT_EQ(scene.ticks_until("mortar_blast"), 120);
        EXPECT_LT(glm::distance(scene.cued_at, Battery::spot), 2.6) << "the scatter is 2.5 m";
    }
    EXPECT_GE(*delays.begin(), 60);
    EXPECT_LE(*delays.rbegin(), 180);
    EXPECT_GT(*delays.rbegin() - *delays.begin(), 40);
}

TEST(Mortar, AShellKillsInTheCallersNameAndSparesTheFar) {
    Battery scene(
        "near = { prefab = 'dummy', position = [-8, 0, -60] }\n"
        "far = { prefab = 'dummy', position = [2, 0, -60] }",
        "rounds.shell.scatter = 0");
    const EntityId near = scene["near"];
    ASSERT_TRUE(scene.call("shell"));
    for (const Hurt& harm : scene.collect<Hurt>(480)) {
        EXPECT_EQ(harm.entity, near);
        EXPECT_EQ(harm.source, scene["me"]);
    }
    EXPECT_TRUE(is_dead(scene.world(), near));
}

TEST(Mortar, ARoofIsCover) {
    Battery scene(
        "under = { prefab = 'dummy', position = [-10, 0, -60] }\n"
        "roof = { position = [-10, 3, -60], block = { shape = 'box', size = [12, 0.4, 12] } }");
    ASSERT_TRUE(scene.call("shell"));
    ASSERT_GT(scene.ticks_until("mortar_blast"), 0);
    EXPECT_NEAR(scene.cued_at.y, 3.3, 0.1);
    EXPECT_THAT(scene.world().events<Hurt>(), testing::IsEmpty());
}

TEST(Mortar, ACalledRoundOutlivesItsBoxAndLeavesNothingBehind) {
    Battery scene;
    scene.run(10);
    const std::size_t entities = scene.world().entity_count();
    ASSERT_TRUE(scene.call("shell"));
    scene.world().destroy(scene["phone"]);
    ASSERT_GT(scene.ticks_until("mortar_blast"), 0);
    EXPECT_EQ(scene.world().entity_count(), entities - 1);
    EXPECT_EQ(scene.press("shells"), "The line is dead");
}

TEST(Mortar, SavedInTheDelayOrInTheAirAShellBurstsOnTheSameTick) {
    const auto game = make_game(battery_with("near = { prefab = 'dummy', position = [-8, 0, -60] }"), Base::common);
    const auto burst = [&](std::optional<Tick> save_after) {
        Battery scene(game);
        scene.run(10);
        scene.press("shells");
        scene.use_at(Battery::spot);
        if (save_after) {
            scene.run(*save_after);
            scene.reload();
        }
        EXPECT_GT(scene.ticks_until("mortar_blast"), 0);
        return std::pair(scene.world().tick(), scene.play.hash());
    };
    const auto straight = burst(std::nullopt);
    for (const Tick ticks : {20, 170, 320}) {
        EXPECT_EQ(burst(ticks), straight) << ticks;
    }
}

TEST(Mortar, BadContentIsReported) {
    const auto problems = [](std::string_view objects, std::string_view mortar = "") {
        return problems_in(battery_with(objects, mortar), Base::common);
    };
    EXPECT_THAT(problems("", "delay = [3, 1]\nflight_time = 3"),
                testing::UnorderedElementsAre(HasSubstr("the shortest, then the longest"), HasSubstr("whistle_time")));
    EXPECT_THAT(problems("", "rounds.shell.count = -1"), ElementsAre(HasSubstr("count")));
    EXPECT_THAT(problems(R"(loose.prefab = "shell_button"
misspelt = { prefab = "shell_button", mortar_call = { box = "phone", round = "shel" } }
misplaced = { prefab = "shell_button", mortar_call.box = "floor" }
bare.mortar_call = { box = "phone", round = "shell" })"),
                testing::UnorderedElementsAre(HasSubstr("needs mortar_call.box"), HasSubstr("did you mean \"shell\""),
                                              HasSubstr("\"floor\""), HasSubstr("usable")));
}

TEST(Mortar, ButtonsKeepToTheirBoxWhenItMovesOrTheyAreOutOfPlaceInASave) {
    Battery scene;
    const Vec3 mounted = scene.position("shells");
    scene.get<Transform>("shells").position = Vec3(0);
    scene.reload();
    scene.run(1);
    EXPECT_EQ(scene.position("shells"), mounted);
    scene.get<Transform>("phone").position.x -= 1;
    scene.run(2);
    EXPECT_LT(glm::distance(scene.position("shells"), mounted - Vec3(1, 0, 0)), 1e-4);
    scene.press("shells");
    EXPECT_EQ(scene.get<Mortar>("phone").marking, "shell");
}

}  // namespace
}  // namespace enfilade::test
