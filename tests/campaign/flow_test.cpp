#include "drill.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> carried_in(const World& world) {
    std::vector<std::string> items;
    for (const Stack& stack : world.get<Inventory>(world.placed("player")).stacks) {
        items.push_back(std::to_string(stack.count) + " " + world.content()[stack.item].name());
    }
    return items;
}

TEST(Campaign, GoesFromBootThroughThePortalToResultsAndBack) {
    const Scratch home;
    {
        Drill drill(home);
        EXPECT_FALSE(drill.profile());
        drill.wait(1);
        EXPECT_TRUE(drill.whereabouts() == Whereabouts::boot && drill.world().tick() == 0);
        ASSERT_TRUE(drill.create_profile("Ada"));
        drill.connect();
        EXPECT_EQ(drill.whereabouts(), Whereabouts::hub);
        const Content& content = drill.world().content();
        EXPECT_THAT(drill.assignments(),
                    ElementsAre(*content.find<AssignmentId>("descent"), *content.find<AssignmentId>("sweep")));

        drill.deploy();
        EXPECT_EQ(drill.generation(), 1);
        drill.wait(3);
        drill.decide(to_win);
        const Tick won_at = drill.world().tick();
        drill.wait(5);
        EXPECT_EQ(drill.whereabouts(), Whereabouts::results);
        EXPECT_EQ(drill.world().tick(), won_at + 120);
        EXPECT_EQ(drill.debrief().title, "Sweep");
        EXPECT_EQ(drill.debrief().sortie.score.ticks, won_at);
        EXPECT_EQ(drill.debrief().next_grade, "S needs time 0:02");
        drill.return_to_hub();
        EXPECT_TRUE(drill.whereabouts() == Whereabouts::hub && !drill.assignment());
    }
    Drill again(home);
    EXPECT_EQ(again.profile()->name, "Ada");
    EXPECT_EQ(again.grades(), "A");
    EXPECT_EQ(again.complaints(), "");
}

TEST(Campaign, EachDeploymentStartsFreshWithItsLoadoutAndANewSeed) {
    const Scratch home;
    Drill drill(home);
    drill.deploy();
    const std::uint64_t seed = drill.session().playthrough().seed();
    drill.reach_checkpoint();
    drill.abort();
    drill.redeploy();
    EXPECT_NE(drill.session().playthrough().seed(), seed);
    EXPECT_TRUE(drill.world().tick() == 0 && !drill.session().has_checkpoint());
    EXPECT_THAT(carried_in(drill.world()), ElementsAre("3 ration"));
    drill.abort();
    drill.return_to_hub();
    drill.deploy("descent");
    EXPECT_THAT(carried_in(drill.world()), ElementsAre("1 map"));
}

TEST(Campaign, WinRedeployDieRedeployRecordsEachGradeOnce) {
    const Scratch home;
    Drill drill(home);
    drill.deploy();
    drill.end(to_win);
    drill.wait(5);
    drill.abort();
    drill.redeploy();
    drill.end(to_die);
    EXPECT_EQ(drill.debrief().sortie.ending, Ending::died);
    drill.redeploy();
    EXPECT_EQ(drill.grades(), "S F");
    drill.end(to_lose);
    EXPECT_TRUE(drill.debrief().sortie.ending == Ending::lost && drill.debrief().reason == "The alarm went");
    drill.redeploy();
    drill.abort();
    EXPECT_TRUE(drill.whereabouts() == Whereabouts::results && drill.debrief().sortie.ending == Ending::aborted);
    EXPECT_EQ(drill.grades(), "S F F -");
    EXPECT_EQ(open_profile({home.path(), {}}).value->history.size(), 4U);
}

TEST(Campaign, AWinFromACheckpointReplacesTheDeath) {
    const Scratch home;
    Drill drill(home);
    drill.deploy();
    drill.end(to_die);
    EXPECT_FALSE(drill.return_to_checkpoint());
    drill.redeploy();
    drill.wait(2);
    drill.reach_checkpoint();
    for (int death = 0; death < 2; ++death) {
        drill.end(to_die);
        EXPECT_EQ(drill.grades(), "F F");
        ASSERT_TRUE(drill.return_to_checkpoint());
    }
    drill.end(to_win);
    EXPECT_EQ(drill.grades(), "F A");
}

TEST(Campaign, AnOldSaveCanBetterItsGradeButNeverWorsenOrRepeatIt) {
    const Scratch home;
    {
        Drill drill(home);
        drill.deploy();
        ASSERT_TRUE(drill.quick_save());
        drill.wait(3);
        drill.end(to_win);
        ASSERT_EQ(drill.grades(), "A");
    }
    Drill drill(home);
    for (const auto& [way, grades] : {std::pair(to_die, "A"), {to_win, "S"}, {to_win, "S"}, {to_lose, "S"}}) {
        ASSERT_TRUE(drill.quick_load());
        drill.end(way);
        EXPECT_EQ(drill.grades(), grades);
    }
}

TEST(Campaign, ASaveFromOutsideItIsOneDeploymentHoweverOftenItIsLoaded) {
    const Scratch home;
    const auto game = drill_game();
    Session outside(game, *game->content->find<LevelId>("yard"), 1, 1);
    outside.step({});
    ASSERT_TRUE(outside.save(home / "sim.save"));
    for (int run = 0; run < 2; ++run) {
        Drill drill(home, *Session::open(game, home / "sim.save", 1));
        drill.end(to_win);
        EXPECT_EQ(drill.grades(), "S");
    }
    EXPECT_FALSE(Drill(home, game).profile()) << "the player has yet to see the first boot";
}

TEST(Campaign, QuittingOrAbortingJustAfterAWinKeepsTheWin) {
    const Scratch home;
    {
        Drill drill(home);
        ASSERT_TRUE(drill.create_profile("Ada"));
        drill.deploy();
        drill.decide(to_win);
        drill.abort();
        drill.redeploy();
        drill.decide(to_win);
    }
    EXPECT_EQ(Drill(home).grades(), "S S");
}

TEST(Campaign, ALevelWithNoAssignmentRecordsNothing) {
    const Scratch home;
    const auto game = drill_game();
    Drill drill(home, Session(game, *game->content->find<LevelId>("cellar"), 1, 1));
    drill.end({0, 0});
    EXPECT_TRUE(drill.debrief().sortie.ending == Ending::won && drill.debrief().title == "cellar");
    EXPECT_EQ(drill.grades(), "");
    EXPECT_FALSE(exists(home / "player.profile"));
    drill.redeploy();
    EXPECT_TRUE(drill.whereabouts() == Whereabouts::operation && drill.world().level().name() == "cellar");
}

TEST(Campaign, WithNoHubOrBootItBeginsInTheFirstLevel) {
    const Scratch home;
    Drill drill(home, drill_game({}, false));
    EXPECT_TRUE(drill.whereabouts() == Whereabouts::operation && !drill.has_hub());
    drill.end(to_win);
    drill.return_to_hub();
    EXPECT_TRUE(drill.whereabouts() == Whereabouts::operation && drill.world().tick() == 0);
    EXPECT_EQ(drill.grades(), "S");
}

TEST(Campaign, ADeathInTheHubBeginsTheHubAgain) {
    const Scratch home;
    Drill drill(home, drill_game({"level.hall.rules.trap={ when.timer = 1, do = [{ kill = 'player' }] }"}));
    drill.connect();
    drill.wait(3.5);
    EXPECT_TRUE(drill.whereabouts() == Whereabouts::hub && drill.generation() == 1);
    EXPECT_EQ(drill.grades(), "");
}

TEST(Campaign, ARecordingSpansDeploymentsWithTheirLoadoutsAndDifficulties) {
    const Scratch home;
    const auto game = drill_game();
    Drill drill(home, game);
    drill.start_recording();
    drill.set_difficulty(*game->content->find<DifficultyId>("easy"));
    drill.deploy();
    drill.wait(0.1);
    drill.set_difficulty({});
    drill.end(to_win);
    EXPECT_EQ(drill.debrief().sortie.difficulty, "easy");
    drill.redeploy();
    drill.end(to_die);
    EXPECT_EQ(drill.debrief().sortie.difficulty, "usual");

    ASSERT_EQ(drill.session().recording()->takes.size(), 3U);
    Replay replay = *Replay::start(game, *drill.session().recording());
    while (!replay.at_end()) {
        replay.step();
    }
    EXPECT_FALSE(replay.first_difference());
    EXPECT_EQ(replay.playthrough().hash(), drill.session().playthrough().hash());
}

TEST(Campaign, WithNoFoldersItPlaysOnAndSaysSo) {
    Campaign campaign(drill_game(), Error{"there is no home"});
    EXPECT_TRUE(campaign.create_profile("Ada"));
    campaign.connect();
    campaign.step({});
    EXPECT_EQ(campaign.quick_save().error().message, "there is no home");
    EXPECT_TRUE(campaign.saves().empty() && !campaign.latest() && !campaign.quick_load());
    EXPECT_EQ(campaign.take_messages().at(0).text, "Nothing is kept: there is no home");
}

}  // namespace
}  // namespace enfilade::test
