#include "features/assignments/assignments.hpp"

#include <gmock/gmock.h>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The player faces two foes, one behind the other.
const std::string skirmish = R"(
[stat]
health = { role = "health", kills = true }
[faction]
ours = {}
theirs = {}
[surface.wood]
ballistics = "wood"
[ammo]
ball = { flight = { drag = "G7", bc = 0.243, mass = "175 gr", muzzle_velocity = 800 }, damage.amount = 10 }
shot = { extends = "ball", pellets = { count = 8, spread = 0.1 } }
[weapon]
rifle.calibres = ["ball"]
shotgun.calibres = ["shot"]
[item]
rifle.weapon = "rifle"
shotgun.weapon = "shotgun"
[difficulty.odd]
title = "Odd"
harm_taken = 0.5
harm_dealt = 2
harm_to_allies = 3
[prefab.man]
block = { shape = "box", size = [2, 4, 0.02] }
collider.surface = "wood"
stats.health = 1000
senses = {}
faction = "theirs"
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [80, 1, 80] } }
player = { player = {}, faction = "ours", stats.health = 100, arsenal = {}, inventory = { items = ["rifle", "shotgun"], unlimited_ammo = true, capacity = 2 } }
foe = { prefab = "man", position = [0, 2, -5] }
second = { prefab = "man", position = [0, 2, -7] }
ally = { prefab = "man", position = [0, 2, 5], faction = "ours" }
gate = { position = [20, 0, 0], stats.health = 10, faction = "ours" }
)";

void fire_once(TestScene& scene) {
    scene.run(60);
    scene.run(1, {.fire = true});
    scene.run(10);
}

void turn_about(TestScene& scene, int quarters) {
    scene.run(quarters, {.turn = {90 * degree, 0}});
}

float harm_to(TestScene& scene, std::string_view victim, std::string_view source) {
    const auto health = [&] { return value_of(scene.get<Stats>(victim).all.begin()->second); };
    const float before = health();
    EXPECT_TRUE(hurt(scene.world(), scene[victim], {.amount = 10, .source = static_cast<Handle>(scene[source])}));
    return before - health();
}

TEST(Score, ARoundHitsOnceAndNeitherSceneryNorAnAllyCounts) {
    TestScene scene(skirmish);
    scene.run(60);
    scene.run(1, {.fire = true});
    ASSERT_LT(value_of(scene.get<Stats>("second").all.begin()->second), 1000) << "it has gone through both";
    scene.run(1, {.weapon = 2});
    scene.run(60);
    fire_once(scene);
    for (int miss = 0; miss < 2; ++miss) {
        turn_about(scene, 1);
        fire_once(scene);
    }
    ASSERT_LT(value_of(scene.get<Stats>("ally").all.begin()->second), 1000);
    const auto& score = scene.world().resource<Score>();
    EXPECT_EQ(score.shots, 4);
    EXPECT_EQ(score.hits, 2);
    EXPECT_EQ(score.accuracy(), 0.5F);
}

TEST(Score, CountsThePlayersKillsAndTheirSidesDeadUntilTheLevelIsDecided) {
    TestScene scene(skirmish + R"(
[level.test.rules]
losses = { when.timer = 0.1, do = [{ kill = "ally" }, { kill = "gate" }, { kill = "second" }] }
win = { when.died = "foe", do = ["win"] })");
    scene.get<Stats>("foe").all.begin()->second = Stat{.max = 1};
    fire_once(scene);
    fire_once(scene);
    const auto& score = scene.world().resource<Score>();
    EXPECT_THAT((std::vector<Tick>{score.ticks, score.shots, score.kills, score.losses}), ElementsAre(61, 1, 1, 1));
}

TEST(Grades, AWinGetsTheFirstThatItMeetsAndIsToldWhatTheNextNeeds) {
    const auto game = make_game(skirmish + R"(
[level.test]
rules.win = { when = "start", do = ["win"] }
grades = [
    { name = "S", if = [{ alive = "gate" }], needs = "the gate standing", time = "1 min", accuracy = "70%", losses = 0 },
    { name = "A", time = 90, accuracy = "60%", losses = 2 },
    "C",
])");
    const auto appraised = [&](Score score, bool gate_stands = true) {
        TestScene scene(game);
        scene.world().resource<Score>() = score;
        if (!gate_stands) {
            kill(scene.world(), {scene["gate"]});
        }
        scene.run(5);
        const auto& appraisal = scene.world().resource<Appraisal>();
        return appraisal.grade + "; " + appraisal.next_grade;
    };
    // The winning tick counts too.
    EXPECT_EQ(appraised({3599, 10, 7}), "S; ");
    EXPECT_EQ(appraised({3600, 10, 7}), "A; S needs time 1:00");
    EXPECT_EQ(appraised({0, 10, 6, 0, 2}, false), "A; S needs accuracy 70%, no losses, the gate standing");
    EXPECT_EQ(appraised({0, 100, 59, 0, 3}), "C; A needs accuracy 60%, at most 2 losses");
}

TEST(Grades, TravelWithThePlayerIntoALevelThatHasNone) {
    TestScene scene(R"(
[level.test]
objects.player.player = {}
grades = [{ name = "S", time = 0.75 }, "B"]
rules.on = { when.timer = 0.5, do = [{ travel = "next" }] }
[level.next]
objects.player.player = {}
rules.win = { when.timer = 0.5, do = ["win"] })");
    scene.run(90);
    EXPECT_EQ(scene.world().resource<Appraisal>().grade, "B");
}

TEST(Difficulty, ScalesHarmToThePlayerByThemAndToTheirSideAndSurvivesASave) {
    TestScene scene(skirmish);
    const auto harms = [&] {
        return std::vector{harm_to(scene, "player", "foe"), harm_to(scene, "foe", "player"),
                           harm_to(scene, "ally", "foe"), harm_to(scene, "ally", "player"),
                           harm_to(scene, "foe", "ally")};
    };
    const auto choose = [&](DifficultyId difficulty) {
        Command command;
        command.add(SetDifficulty{difficulty}, scene.world().content());
        scene.run(1, command);
    };
    choose(*scene.world().content().find<DifficultyId>("odd"));
    scene.reload();
    scene.run(1);
    EXPECT_THAT(harms(), ElementsAre(5, 20, 30, 10, 10));
    choose({});
    EXPECT_THAT(harms(), testing::Each(10));
}

TEST(Difficulty, TheShippedDefaultChangesNothing) {
    const auto game = make_game("", Base::shipped);
    const auto& usual = (*game->content)[game->content->game().difficulty].get<Difficulty>();
    EXPECT_TRUE(usual.harm_taken == 1 && usual.harm_dealt == 1 && usual.harm_to_allies == 1);
    EXPECT_EQ(game->content->all("difficulty").size(), 3U);
}

TEST(Assignment, ItsLoadoutTakesThePlaceOfThePlayersWeapons) {
    TestScene scene(skirmish + "[assignment.raid]\ntitle = 'Raid'\nlevel = 'test'\nloadout = ['shotgun']");
    issue_loadout(scene.world(), {0});
    scene.run(60);
    const auto& arsenal = scene.get<Arsenal>("player");
    ASSERT_EQ(arsenal.weapons.size(), 1U);
    EXPECT_EQ(scene.world().content()[arsenal.in_hand()->weapon].name(), "shotgun");
}

TEST(Assignment, MistakesAreRefusedAtLoad) {
    const std::map<std::string, std::string> mistakes{
        {"[assignment.a]\ntitle = 'A'\nlevel = 'void'\n[level.void]", "has no player"},
        {"[assignment.a]\ntitle = 'A'\nlevel = 'test'\nloadout = [{ item = 'rifle', count = 3 }]", "capacity is 2"},
        {"[level.test]\ngrades = [{ name = 'S', time = 9 }]", "the last grade is for any win"},
        {"[level.test]\ngrades = ['S', 'A']", "no win gets a grade after it"},
        {"[level.test]\ngrades = [{ name = 'S', if = [{ alive = 'gat' }] }, 'A']", R"(did you mean "gate")"}};
    for (const auto& [toml, words] : mistakes) {
        EXPECT_THAT(problems_in(skirmish + toml), ElementsAre(HasSubstr(words)));
    }
}

}  // namespace
}  // namespace enfilade::test
