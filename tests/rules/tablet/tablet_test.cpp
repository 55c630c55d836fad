#include "rules/tablet/tablet.hpp"

#include <gtest/gtest.h>

#include "enfilade/rules/tablet/terminal.hpp"
#include "rules/tablet/focus.hpp"

namespace enfilade::test {
namespace {

/// Each mark is a frame of a sixteenth of a second: `v` a press, `_` still down, `!` a press and release, `.` up.
Tablet after(Whereabouts whereabouts, std::string_view frames, const Summoning& summoning = {}) {
    Tablet tablet(whereabouts);
    for (const char frame : frames) {
        tablet.advance(summoning, {frame == 'v' || frame == '!' ? 1 : 0, frame == 'v' || frame == '_', 0.0625F}, 0.25F);
    }
    return tablet;
}

TEST(Tablet, InAnOperationComesUpOnlyForAHold) {
    for (const char* frames : {"!........", "v__.......", "v_.v_.....", "v_____.v_____.", "________"}) {
        EXPECT_FALSE(after(Whereabouts::operation, frames).is_up()) << frames;
    }
    EXPECT_FALSE(after(Whereabouts::operation, "v______").is_up());
    EXPECT_TRUE(after(Whereabouts::operation, "v_______").is_up());
    EXPECT_TRUE(after(Whereabouts::operation, "v___________________.").is_up());
}

TEST(Tablet, ATapInASlowFrameIsNoHold) {
    Tablet tablet(Whereabouts::operation);
    tablet.advance({}, {1, true, 3}, 0.25F);
    tablet.advance({}, {0, false, 3}, 0.25F);
    EXPECT_FALSE(tablet.is_up());
}

TEST(Tablet, InTheHubComesUpOnlyForADoubleTap) {
    for (const char* frames : {"!.........", "v____________", "!........!"}) {
        EXPECT_FALSE(after(Whereabouts::hub, frames).is_up()) << frames;
    }
    for (const char* frames : {"!!", "v_..v", "!........!.!"}) {
        EXPECT_TRUE(after(Whereabouts::hub, frames).is_up()) << frames;
    }
}

TEST(Tablet, TakesTheGesturesAndTimesThatThePlayerChose) {
    EXPECT_TRUE(after(Whereabouts::operation, "!", {.in_an_operation = Gesture::tap}).is_up());
    EXPECT_TRUE(after(Whereabouts::hub, "!........!", {.double_tap_time = 1}).is_up());
    EXPECT_FALSE(after(Whereabouts::hub, "v__________", {.in_the_hub = Gesture::hold, .hold_time = 1}).is_up());
}

TEST(Tablet, GlidesUpWhileTheWorldRunsAndAPressStowsItForGood) {
    const Tablet rising = after(Whereabouts::hub, "!!.");
    EXPECT_EQ(rising.raised(), 0.5F);
    EXPECT_FALSE(rising.holds_the_world());
    EXPECT_EQ(after(Whereabouts::hub, "!!.......!").raised(), 0.75F);
    EXPECT_FALSE(after(Whereabouts::operation, "v________.v______________").is_up());
}

TEST(Tablet, APauseRaisesItAndStowingEndsThePause) {
    Tablet tablet(Whereabouts::operation);
    tablet.pause();
    EXPECT_TRUE(tablet.is_up() && tablet.holds_the_world());
    tablet.resume();
    EXPECT_TRUE(tablet.is_up() && !tablet.holds_the_world());
    tablet.pause();
    tablet.stow();
    EXPECT_TRUE(!tablet.is_up() && !tablet.holds_the_world());
}

TEST(Tablet, ItsPagesFollowThePlace) {
    Tablet tablet(Whereabouts::boot);
    tablet.stow();
    tablet.turn_to(TabletPage::inventory);
    EXPECT_TRUE(tablet.is_up() && tablet.holds_the_world() && tablet.page() == TabletPage::terminal);
    tablet.arrive(Whereabouts::hub);
    EXPECT_TRUE(tablet.is_up() && !tablet.holds_the_world() && tablet.page() == TabletPage::menu);
    tablet.turn_by(-1);
    EXPECT_EQ(tablet.page(), TabletPage::settings);
    tablet.arrive(Whereabouts::operation);
    EXPECT_TRUE(!tablet.is_up() && tablet.page() == TabletPage::status);
    tablet.arrive(Whereabouts::results);
    EXPECT_TRUE(tablet.is_up() && tablet.holds_the_world() && tablet.page() == TabletPage::results);
}

TEST(Tablet, HasAPageOfTurretsOnlyWhileThereAreAny) {
    Tablet tablet(Whereabouts::operation);
    tablet.turn_by(1);
    EXPECT_EQ(tablet.page(), TabletPage::inventory);
    tablet.offer_turrets(true);
    tablet.raise(TabletPage::turrets);
    EXPECT_TRUE(tablet.is_up() && !tablet.holds_the_world() && tablet.page() == TabletPage::turrets);
    tablet.offer_turrets(false);
    EXPECT_EQ(tablet.page(), TabletPage::status);
}

TEST(Terminal, TypesWholeLettersAtTheScriptsPace) {
    Terminal terminal(
        {{.text = "Zoë", .delay = 1, .letter_time = 0.25F, .result = "LOST", .result_delay = 2, .tone = Tone::fault},
         {.text = "next", .delay = 0.5F}});
    EXPECT_EQ(terminal.advance(0.75).letters, 0);
    EXPECT_TRUE(terminal.lines().empty());
    EXPECT_EQ(terminal.advance(0.75).letters, 2);
    EXPECT_EQ(terminal.lines()[0].text, "Zo");
    EXPECT_FALSE(terminal.advance(0.25).fault);
    EXPECT_EQ(terminal.lines()[0].text + terminal.lines()[0].result, "Zoë");
    EXPECT_TRUE(terminal.advance(2).fault);
    EXPECT_EQ(terminal.lines()[0].result, "LOST");
    EXPECT_FALSE(terminal.finished());
    terminal.skip();
    EXPECT_TRUE(terminal.finished());
    EXPECT_EQ(terminal.lines()[1].text, "next");
}

TEST(Terminal, GarblesItsShareOfTheLetters) {
    Terminal terminal({{.text = std::string(1000, 'a'), .garbled = 0.3F}});
    terminal.skip();
    EXPECT_NEAR(static_cast<double>(std::ranges::count(terminal.lines()[0].text, 'a')), 700, 50);
}

TEST(Focus, GoesToTheNearestInLineAndStopsAtTheEdge) {
    //  0 1
    //  2     3
    //  4 4 4 4
    const std::vector<Area> areas{
        {{0, 0}, {10, 10}}, {{10, 0}, {10, 10}}, {{0, 10}, {10, 10}}, {{30, 10}, {10, 10}}, {{0, 20}, {40, 10}}};
    EXPECT_EQ(next_focus(areas, areas[2], {1, 0}), 3U);
    EXPECT_EQ(next_focus(areas, areas[0], {0, 1}), 2U);
    EXPECT_EQ(next_focus(areas, areas[4], {0, -1}), 2U);
    EXPECT_EQ(next_focus(areas, areas[3], {0, -1}), 1U);
    EXPECT_EQ(next_focus(areas, areas[4], {1, 0}), std::nullopt);
}

}  // namespace
}  // namespace enfilade::test
