#include <gmock/gmock.h>

#include "editor/at_the_editor.hpp"
#include "enfilade/features/player/player.hpp"
#include "support/virtual_pad.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view playground = R"(
tree.idler.root.sequence = [{ wait = 0.5 }, { wait = 1000 }]
[level.test.objects]
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
player = { position = [0, 0, 8], player = {} }
ball = { position = [3, 9, 0], block = {}, body = "loose" }
idler = { position = [-3, 0.5, 0], block = {}, mind = { tree = "idler", notes.mood.number = 7 } }
)";

class Rehearsed : public AtTheEditor {
protected:
    const editor::Timeline& timeline() { return shop().rehearsal->timeline(); }
    Vec3 position_of(const std::string& name) {
        return shop().world()->get<Transform>(shop().world()->placed(name)).position;
    }
    void play() {
        key("F5");
        await("play", [&] { return shop().rehearsal.has_value(); });
    }
};

TEST_F(Rehearsed, PlayIsPausedSteppedScrubbedAndStopped) {
    start_with(playground);
    play();
    send({"keydown", "w"});
    await("a walk", [&] { return position_of("player").z < 4; });
    send({"keyup", "w", "key", "Escape"});
    click("Profile");
    EXPECT_NE(hotspot("cost physics"), nullptr);
    EXPECT_GT(shop().rehearsal->costs().ticks(), 0);
    const Tick end = timeline().now();
    const std::uint64_t hash = timeline().playthrough().hash();
    key("F7");
    EXPECT_EQ(timeline().now(), end + 1);
    key("shift+F7");
    EXPECT_EQ(timeline().playthrough().hash(), hash);

    drag(reach("timeline"), reach("timeline") - Vec2(400, 0));
    EXPECT_EQ(timeline().now(), 0);
    EXPECT_EQ(position_of("ball").y, 9);
    drag(reach("timeline"), reach("timeline") + Vec2(400, 0));
    key("shift+F7");
    EXPECT_EQ(timeline().playthrough().hash(), hash) << "the walk is played again";

    click("timeline");
    key("F8");
    key("Escape");
    EXPECT_EQ(timeline().last(), timeline().now()) << "another future begins";
    key("F5");
    EXPECT_EQ(position_of("ball"), Vec3(3, 9, 0));
    EXPECT_EQ(position_of("player"), Vec3(0, 0, 8));
    EXPECT_TRUE(bench().project.unsaved().empty());
}

TEST_F(Rehearsed, AMindsRunningNodesAndBlackboardAreShown) {
    start_with(playground);
    play();
    await("the second wait", [&] { return timeline().now() > 50; });
    key("Escape");
    click_at(on_screen({-3, 0.5F, 0}));
    EXPECT_NE(hotspot("node 0 running"), nullptr);
    EXPECT_NE(hotspot("node 1"), nullptr);
    EXPECT_NE(hotspot("node 2 running"), nullptr);
    EXPECT_NE(hotspot("note mood"), nullptr);
    key("F5");
    click("node 2");
    enter("root.sequence.do.1.wait.time", "3");
    EXPECT_THAT(draft(), testing::HasSubstr("sequence = [{ wait = 0.5 }, { wait = 3 }]"));
}

TEST_F(Rehearsed, AFileChangedOutsideReloadsAndABrokenOneLeavesTheLastGoodContent) {
    start_with(playground);
    play();
    game.write("more.toml", "[level.test.objects.ground]\nscale = [1, 1, 2\n");
    await("the problem", [&] { return !bench().problems().empty(); });
    EXPECT_THAT(bench().problems()[0].file, testing::EndsWith("more.toml"));
    const Tick then = timeline().now();
    await("play to go on", [&] { return timeline().now() > then + 5; });
    EXPECT_NE(hotspot("problem 0"), nullptr);

    game.write("more.toml", "[level.test.objects.ground]\nscale = [1, 1, 2]\n");
    await("the change", [&] { return shop().world()->get<Transform>(shop().world()->placed("ground")).scale.z == 2; });
    EXPECT_GT(timeline().now(), then);
    EXPECT_TRUE(bench().problems().empty());
}

TEST_F(Rehearsed, ATestShotShowsEachThingThatItMeets) {
    start_with(R"(ammo.ball.flight = { mass = "10 g", muzzle_velocity = 800, bc = 0.4, diameter = "7.6 mm" }
surface.pine.ballistics.preset = "wood"
[level.test.objects]
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
awning = { position = [0, 2, 0], block = { shape = "box", size = [8, 0.02, 8] }, collider.surface = "pine" }
)");
    point(on_screen({0, 2, 0}));
    key("t");
    EXPECT_LT(glm::distance(reach("strike 1"), on_screen({0, 2, 0})), 3);
    EXPECT_NE(hotspot("strike 2"), nullptr);
    EXPECT_EQ(hotspot("strike 3"), nullptr);
    click("Clear");
    EXPECT_EQ(hotspot("strike 1"), nullptr);
}

TEST_F(Rehearsed, LosingTheFocusOrThePadPausesAndFreesTheMouse) {
    start_with(playground);
    SDL_Window* window = SDL_GL_GetCurrentWindow();
    for (const bool by_pad : {true, false}) {
        SDL_Joystick* pad = by_pad ? plug_in_a_virtual_pad() : nullptr;
        play();
        by_pad ? void(SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN))
               : send({"keydown", "w"});
        await("a walk", [&] { return position_of("player").z < 7.5F; });
        EXPECT_TRUE(SDL_GetWindowRelativeMouseMode(window));
        by_pad ? void(SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad)))
               : send({"search", "--maxdepth", "0", "", "windowfocus", "%1", "keyup", "w"});
        await("the pause", [&] { return shop().rehearsal->is_paused; });
        EXPECT_FALSE(SDL_GetWindowRelativeMouseMode(window));
        await("the focus", [&] { return enter_window(); });
        click("play");
        EXPECT_FALSE(shop().rehearsal.has_value());
    }
}

TEST_F(Rehearsed, TheEditorGoesOnAtAnySizeOfWindow) {
    start_with(playground);
    play();
    for (const glm::ivec2 size : {glm::ivec2(1, 1), {3, 997}, {7681, 13}, {1100, 700}}) {
        send({"search", "--name", "Enfilade", "windowsize", "%1", std::to_string(size.x), std::to_string(size.y)});
        await("the new size", [&] {
            glm::ivec2 now{0};
            return SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &now.x, &now.y) && now == size;
        });
    }
    await("the focus", [&] { return enter_window(); });
    key("Escape");
    click("play");
    EXPECT_FALSE(shop().rehearsal.has_value());
}

}  // namespace
}  // namespace enfilade::test
