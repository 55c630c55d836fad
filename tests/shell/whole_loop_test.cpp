#include <gmock/gmock.h>

#include "enfilade/features/items/items.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "features/portal/portal.hpp"
#include "shell/at_the_window.hpp"

namespace enfilade::test {
namespace {

class WholeLoop : public AtTheWindow, public testing::WithParamInterface<bool> {
protected:
    WholeLoop() { by_pad = GetParam(); }

    /// A pad spells "Zoë" on the screen's keys.
    std::string give_a_name() {
        await("the keys", [&] { return spot("Done") != nullptr; });
        std::string name = by_pad ? "Zoë" : "Zoe %s ##1 ../{name}";
        if (by_pad) {
            for (const char* key : {"Key 25", "Key 14", "Accents", "Key 11"}) {
                choose(key);
            }
        } else {
            send({"type", name});
        }
        choose("Done");
        return name;
    }

    float health() const { return heartbeat_of(world(), {})->health; }
    bool is_at(Whereabouts whereabouts) const { return campaign->whereabouts() == whereabouts; }
};

TEST_P(WholeLoop, FromTheFirstBootToAGradeInTheHistory) {
    start();
    await("a corrupted boot", [&] { return shows("CHECKSUM FAILED"); });
    choose("Skip");
    const std::string name = give_a_name();
    await("a welcome", [&] { return shows("Welcome, " + name + "."); });
    choose("Connect");
    choose("Take an assignment");
    choose("Assignment ambush");
    ASSERT_TRUE(shows("Get out.") && shows("Not yet attempted"));
    choose("Confirm");
    await("the portal", [&] { return armed_portal(world()).has_value(); });
    EXPECT_FALSE(tablet().is_up());
    walk_until("the deployment", [&] { return is_at(Whereabouts::operation); });
    EXPECT_EQ(world().level().name(), "ambush");

    hold_for_the_tablet();
    EXPECT_TRUE(shows("Get out") && !SDL_GetWindowRelativeMouseMode(theatre->window.handle()));
    const float raised_with = health();
    await("an arrow", [&] { return health() < raised_with; });
    choose("Pause");
    const Tick saved_at = world().tick();
    const float saved_with = health();
    choose("Save");
    give_a_name();
    choose("Quit");
    choose("Quit now");
    await("the end", [&] { return !running; });
    EXPECT_EQ(world().tick(), saved_at);
    stop();

    start();
    await("a clean boot", [&] { return shows("Welcome back, " + name + "."); });
    EXPECT_FALSE(shows("CHECKSUM FAILED"));
    choose("Connect");
    await("the save", [&] { return shows(name + " · The lane"); });
    ASSERT_NE(campaign->latest()->picture, nullptr);
    choose("Continue");
    await("the operation", [&] { return is_at(Whereabouts::operation); });
    EXPECT_TRUE(world().tick() >= saved_at && health() <= saved_with);
    walk_until("the results", [&] { return is_at(Whereabouts::results); });
    await("the grade", [&] { return shows("COMPLETE"); });
    choose("Return to the hub");
    choose("Take an assignment");
    choose("Assignment ambush");
    EXPECT_TRUE(spot("Grade 0") != nullptr && spot("Grade 1") == nullptr);
    ASSERT_EQ(campaign->profile()->history.size(), 1U);
    EXPECT_EQ(campaign->profile()->history[0].grade, "S");
    stop();
    EXPECT_EQ(log.str(), "");
}

TEST_P(WholeLoop, ATurretIsBuiltAtItsPadAndGivenABeltAndPriorities) {
    start("depot");
    run_for(0.3F);
    by_pad ? tap(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER) : send({"key", "e"});
    choose("Build sniper_turret");
    await("a reason", [&] { return shows("You need 30 more credit"); });
    choose("Build minigun_turret");
    for (const char* name : {"Round turret_cryo", "Fill", "Round turret_piercing", "Belt slot 1", "Priorities"}) {
        choose(name);
    }
    run_for(0.1F);
    const EntityId turret = standing_on(world(), world().placed("pad"));
    ASSERT_NE(turret, EntityId::none);
    const Belt& belt = world().get<Autoloader>(turret).belt;
    for (std::size_t slot = 0; slot < belt.slots.size(); ++slot) {
        EXPECT_EQ(world().content()[belt.slots[slot]].name(), slot == 1 ? "turret_piercing" : "turret_cryo");
    }
    EXPECT_TRUE(world().get<Scanner>(turret).priorities && shows("Credit  10"));
}

INSTANTIATE_TEST_SUITE_P(By, WholeLoop, testing::Bool(),
                         [](const auto& by) { return by.param ? "gamepad" : "mouse_and_keys"; });

TEST_F(AtTheWindow, ATapOfTabOrAltTabDoesNothingInAnOperationAndTwoTapsRaiseTheTabletInTheHub) {
    start("ambush");
    const int weapon = world().get<Arsenal>(find_player(world())).chosen;
    for (const std::vector<std::string>& strokes : {std::vector<std::string>{"key", "Tab"},
                                                    {"key", "Tab", "Tab"},
                                                    {"keydown", "alt", "keydown", "Tab"},
                                                    {"keyup", "alt"},
                                                    {"keyup", "Tab"}}) {
        send(strokes);
        run_for(0.7F);
        EXPECT_EQ(tablet().raised(), 0) << strokes.back();
    }
    EXPECT_EQ(world().get<Arsenal>(find_player(world())).chosen, weapon);
    stop();

    start("hub");
    send({"key", "Tab"});
    run_for(0.7F);
    EXPECT_FALSE(tablet().is_up());
    send({"key", "Tab", "Tab"});
    await("the tablet", [&] { return tablet().is_up(); });
    run_for(0.2F);
}

TEST_F(AtTheWindow, EscapeAndLosingTheFocusPause) {
    start("ambush");
    for (const std::vector<std::string>& pause :
         {std::vector<std::string>{"key", "Escape"}, {"search", "--maxdepth", "0", "", "windowfocus", "%1"}}) {
        send(pause);
        await("the pause", [&] { return spot("Resume") != nullptr; });
        const Tick paused_at = world().tick();
        const std::uint64_t hash = campaign->session().playthrough().hash();
        await("a second", [&, since = loop->prop().desk.seconds] { return loop->prop().desk.seconds > since + 1; });
        EXPECT_TRUE(world().tick() == paused_at && campaign->session().playthrough().hash() == hash);
        await("the focus", [&] { return enter_window(); });
        choose("Resume");
        run_for(0.6F);
        EXPECT_EQ(tablet().raised(), 0);
        EXPECT_EQ(world().resource<Score>().shots, 0);
    }
}

TEST_F(AtTheWindow, AKeyThatIsBoundOnTheTabletWorksAfterARestart) {
    start("ambush");
    send({"key", "Escape"});
    for (const char* name : {"Settings", "Keys", "Bind Forward"}) {
        choose(name);
    }
    send({"key", "i"});
    await("the binding", [&] { return shows("Forward is now I"); });
    stop();

    start("ambush");
    const auto gone = [&] { return -world().get<Transform>(find_player(world())).position.z; };
    send({"keydown", "w"});
    run_for(0.5F);
    EXPECT_LT(gone(), 0.2);
    send({"keyup", "w", "keydown", "i"});
    await("a walk", [&] { return gone() > 1; });
}

TEST_F(AtTheWindow, WhatIsDoneWithTheInventoryInAPauseTakesOneTick) {
    start("ambush");
    send({"key", "Escape"});
    choose("Inventory");
    const Tick before = world().tick();
    choose("Drop");
    EXPECT_EQ(world().tick(), before + 1);
    EXPECT_TRUE(world().get<Inventory>(find_player(world())).stacks.empty() && shows("Nothing in the pack"));
    send({"key", "Escape"});
    send({"key", "Escape"});
    EXPECT_EQ(tablet().page(), TabletPage::status) << "a pause opens where the ways on are";
}

TEST_F(AtTheWindow, AQuestionIsDroppedWithTheTabletAndNamingASavePauses) {
    start("ambush");
    send({"key", "Escape"});
    choose("Abort");
    await("the question", [&] { return spot("Abort now") != nullptr; });
    await("the stowing", [&] {
        send({"key", "Tab"});
        return !tablet().is_up();
    });
    hold_for_the_tablet();
    ASSERT_EQ(spot("Abort now"), nullptr);
    EXPECT_FALSE(tablet().holds_the_world());
    choose("Save");
    await("the keys", [&] { return spot("Done") != nullptr; });
    EXPECT_TRUE(tablet().holds_the_world());
}

TEST_F(AtTheWindow, AJumpThatComesLateDoesNotDismissTheResultsAndLosingThePadPauses) {
    by_pad = true;
    start("ambush");
    campaign->abort();
    loop->frame();
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    ASSERT_EQ(campaign->whereabouts(), Whereabouts::results);
    choose("Deploy again");
    await("the operation", [&] { return !tablet().is_up(); });
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad));
    await("the pause", [&] { return tablet().holds_the_world(); });
}

TEST_F(AtTheWindow, AKeyThatTurnsPagesStowsTheTabletOnceItIsBoundToIt) {
    start("ambush");
    SDL_Event q{};
    q.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_Q, .down = true};
    ASSERT_TRUE(theatre->settings.bindings.rebind(Control::tablet, Device::keyboard, q));
    send({"key", "Escape"});
    await("the pause", [&] { return spot("Resume") != nullptr; });
    await("the stowing", [&] {
        send({"key", "q"});
        return !tablet().is_up();
    });
    EXPECT_EQ(tablet().page(), TabletPage::status);
}

TEST_F(AtTheWindow, APlayerIsToldOfADamagedProfileBeforeTheyMakeAnother) {
    home.write("data/enfilade/loop/player.profile", "not a profile");
    start();
    await("the news", [&] { return spot("OK") != nullptr; });
    EXPECT_TRUE(shows("profile"));
    choose("OK");
    choose("Skip");
    choose("Done");
    EXPECT_EQ(campaign->profile()->name, "Operator");
}

TEST_F(AtTheWindow, APlayerWhoHurriedThroughTheBootCanChangeTheirName) {
    by_pad = true;
    start();
    for (const char* name : {"Skip", "Done", "Connect", "Change settings", "Change your name", "Key 25", "Done"}) {
        choose(name);
    }
    stop();
    start();
    EXPECT_EQ(campaign->profile()->name, "Z");
}

}  // namespace
}  // namespace enfilade::test
