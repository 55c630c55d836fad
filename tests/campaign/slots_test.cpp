#include "drill.hpp"
#include "shipped.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(SaveSlots, ANamedSlotHasItsPicturePlaceAndTimeAndLoadsExactly) {
    const Scratch home;
    std::uint64_t hash = 0;
    const std::int64_t began = std::time(nullptr);
    {
        Drill drill(home);
        drill.camera = [] { return Image{2, 1, {1, 2, 3, 4, 5, 6, 7, 8}}; };
        drill.deploy();
        drill.wait(0.25);
        hash = drill.session().playthrough().hash();
        ASSERT_TRUE(drill.save("  By the gate "));
    }
    Drill drill(home);
    const SaveSlot slot = drill.latest().value();
    EXPECT_TRUE(slot.kind == SlotKind::named && slot.name == "By the gate" && slot.place == "The yard");
    EXPECT_TRUE(slot.played == 15 && slot.date >= began && slot.date <= std::time(nullptr) + 1);
    EXPECT_THAT(slot.picture->rgba, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));
    ASSERT_TRUE(drill.load(slot));
    EXPECT_TRUE(drill.whereabouts() == Whereabouts::operation && drill.assignment());
    EXPECT_EQ(drill.session().playthrough().hash(), hash);
}

TEST(SaveSlots, ANameIsReusedAndASlotErased) {
    const Scratch home;
    Drill drill(home);
    drill.connect();
    for (const char* name : {"one", "two", "one"}) {
        drill.step({});
        ASSERT_TRUE(drill.save(name));
    }
    EXPECT_THAT(drill.slot_names(), ElementsAre("one", "two"));
    EXPECT_EQ(drill.slot("one").played, 3);
    drill.deploy();
    ASSERT_TRUE(drill.load(drill.slot("two")));
    EXPECT_EQ(drill.whereabouts(), Whereabouts::hub);
    ASSERT_TRUE(drill.erase(drill.slot("one")));
    EXPECT_THAT(drill.slot_names(), ElementsAre("two"));
    EXPECT_FALSE(drill.erase({home.write("other.save", "mine")}));
}

TEST(SaveSlots, NamesStayTextAndNeverReachAPath) {
    const Scratch home;
    const std::vector<std::string> names{"Zoë 北", "%s%n", "a##b", "{} {0}", "../../x", "/", "quick", "auto-1"};
    for (const std::string& name : names) {
        {
            Drill drill(home);
            drill.connect();
            ASSERT_TRUE(drill.create_profile(name) && drill.save(name));
        }
        Drill drill(home);
        EXPECT_EQ(drill.profile()->name, name);
        EXPECT_TRUE(drill.latest()->name == name && drill.latest()->kind == SlotKind::named);
    }
    EXPECT_THAT(files_under(home),
                testing::AllOf(testing::SizeIs(names.size() + 1),
                               testing::Each(testing::MatchesRegex(R"(player\.profile|saves/slot-[1-8]\.save)"))));
    for (const std::string& bad : {std::string("  "), std::string("a\nb"), std::string("a\0b", 3), std::string("\xC3"),
                                   std::string("\xC0\xAF"), std::string(65, 'x')}) {
        EXPECT_FALSE(checked_name(bad)) << bad;
    }
}

TEST(SaveSlots, AQuickSaveKeepsItsPredecessorAndNeverSavesADeadPlayer) {
    const Scratch home;
    Drill drill(home);
    EXPECT_FALSE(drill.quick_save());
    drill.deploy();
    EXPECT_EQ(drill.quick_load().error().message, "there is no quick-save yet");
    for (int tick = 0; tick < 3; ++tick) {
        drill.step({});
        ASSERT_TRUE(drill.quick_save());
    }
    drill.decide(to_die);
    EXPECT_EQ(drill.quick_save().error().message, "you are dead");
    EXPECT_FALSE(drill.save("late"));
    EXPECT_EQ(drill.slot("Previous quick-save").played, 2);
    EXPECT_EQ(drill.slot("Quick-save").file, home / "saves/quick.save");
    ASSERT_TRUE(drill.quick_load());
    EXPECT_EQ(drill.world().tick(), 3);
}

TEST(SaveSlots, SavesAreWrittenWhileTheGameGoesOn) {
    const Scratch home;
    Drill drill(home);
    drill.deploy();
    {
        const FolderLock slow_disk(home / "saves");
        ASSERT_TRUE(drill.quick_save());
        drill.wait(0.2);
        EXPECT_TRUE(drill.is_saving() && drill.take_messages().empty());
    }
    drill.finish_saves();
    EXPECT_EQ(drill.take_messages().at(0).text, "Saved");
    EXPECT_EQ(drill.slot("Quick-save").played, 0);
}

TEST(SaveSlots, ADamagedOneIsListedWithItsFaultAndContinuePassesOverIt) {
    const Scratch home;
    Drill drill(home);
    drill.deploy();
    ASSERT_TRUE(drill.save("sound") && drill.quick_save());
    drill.finish_saves();
    home.write("saves/quick.save", home.read("saves/quick.save").substr(0, 60));
    EXPECT_EQ(drill.slot("Quick-save").fault, "the save is damaged: it is cut short");
    EXPECT_EQ(drill.latest()->name, "sound");
    const int generation = drill.generation();
    EXPECT_THAT(drill.quick_load().error().message, HasSubstr("cut short"));
    EXPECT_EQ(drill.generation(), generation);
}

TEST(SaveSlots, EveryShippedAssignmentIsOfferedAndGoesOnExactlyFromAQuickSave) {
    const Scratch home;
    const auto game = shipped_game();
    const std::vector<AssignmentId> offered = Drill(home, game).assignments();
    EXPECT_TRUE(!offered.empty() && offered == assignments_in(*game->content));
    for (const AssignmentId assignment : offered) {
        Drill drill(home, Session(game, (*game->content)[assignment].get<Assignment>().level, 1, 1));
        drill.abort();
        drill.redeploy();
        drill.wait(0.1);
        ASSERT_EQ(drill.quick_save().error().message, "") << drill.session().first_level();
        drill.wait(0.1);
        const std::uint64_t hash = drill.session().playthrough().hash();
        ASSERT_TRUE(drill.quick_load());
        drill.wait(0.1);
        EXPECT_EQ(drill.session().playthrough().hash(), hash);
    }
}

TEST(Autosaves, ComeOnDeploymentCheckpointsAndTravel) {
    const Scratch home;
    Drill drill(home);
    drill.deploy();
    drill.wait(4);
    drill.reach_checkpoint();
    drill.wait(4);
    EXPECT_THAT(drill.slot_names(), ElementsAre("Checkpoint", "Deployed"));
    drill.abort();
    drill.return_to_hub();
    drill.deploy("descent");
    drill.wait(9);
    EXPECT_THAT(drill.slot_names(), ElementsAre("Arrived", "Deployed", "Checkpoint"));
    EXPECT_EQ(drill.latest()->place, "cellar");
    drill.end({0, 0});
    EXPECT_EQ(drill.latest()->name, "Checkpoint") << "there is nothing to continue in an operation that is won";
}

TEST(Autosaves, RotateEveryThreeMinutesAndNeitherTheHubNorRedeployingPushesThemOut) {
    const Scratch home;
    Drill drill(home);
    drill.deploy();
    drill.wait((4 * 180) + 4);
    for (int again = 0; again < 4; ++again) {
        drill.abort();
        drill.redeploy();
        drill.wait(4);
    }
    drill.abort();
    drill.return_to_hub();
    drill.wait(200);
    drill.finish_saves();
    std::vector<Tick> seconds;
    for (const SaveSlot& slot : drill.saves()) {
        seconds.push_back(slot.played / 60);
    }
    EXPECT_THAT(seconds, ElementsAre(0, 720, 540, 360));
}

TEST(Autosaves, NoneIsKeptOfAPlayerWhoIsAboutToDie) {
    const Scratch home;
    {
        Drill drill(home);
        drill.deploy();
        drill.wait(4);
        drill.reach_checkpoint();
        drill.end(to_die);
    }
    {
        Drill falling(home, drill_game({"level.yard.objects.player.position=[0, 900, 0]"}));
        EXPECT_THAT(falling.slot_names(), ElementsAre("Deployed"));
        ASSERT_TRUE(falling.erase(falling.slot("Deployed")));
        falling.deploy();
        falling.wait(5);
    }
    EXPECT_THAT(Drill(home).slot_names(), testing::IsEmpty());
}

TEST(Autosaves, OneThatIsHeldBackIsWrittenOnQuitting) {
    const Scratch home;
    {
        Drill drill(home);
        drill.deploy();
        drill.wait(1);
        EXPECT_FALSE(drill.latest());
    }
    EXPECT_EQ(Drill(home).latest()->name, "Deployed");
}

}  // namespace
}  // namespace enfilade::test
