#include "shell/at_the_window.hpp"

namespace enfilade::test {
namespace {

class Interrupted : public AtTheWindow {
protected:
    void await_a_walk_and_fire() {
        await("a walk", [&] { return world().command().move.y > 0.9F && world().command().fire; });
        EXPECT_TRUE(SDL_GetWindowRelativeMouseMode(theatre->window.handle()));
    }

    void expect_a_pause_and_then_nothing_held() {
        await("the pause", [&] { return spot("Resume") != nullptr; });
        EXPECT_TRUE(tablet().holds_the_world());
        EXPECT_FALSE(SDL_GetWindowRelativeMouseMode(theatre->window.handle()));
        await("the focus", [&] { return enter_window(); });
        // SDL drops a click of a button whose release it did not see.
        for (int click = 0; click < 2 && tablet().holds_the_world(); ++click) {
            choose("Resume");
        }
        ASSERT_FALSE(tablet().holds_the_world());
        run_for(0.6F);
        EXPECT_TRUE(world().command().move == Vec2(0) && world().command().turn == Vec2(0) && !world().command().fire);
    }

    void resize(glm::ivec2 size) {
        send({"search", "--name", "Enfilade", "windowsize", "%1", std::to_string(size.x), std::to_string(size.y)});
        await("the new size", [&] { return theatre->pixels() == size; });
    }
};

TEST_F(Interrupted, KeysThatAreLetGoWhileTheWindowIsHiddenDoNotStick) {
    start("depot");
    send({"keydown", "w", "mousedown", "1"});
    await_a_walk_and_fire();
    send({"search", "--name", "Enfilade", "windowunmap", "--sync", "%1"});
    await("the hiding", [&] { return tablet().raised() == 1; });
    send({"keyup", "w", "mouseup", "1", "search", "--name", "Enfilade", "windowmap", "--sync", "%1"});
    expect_a_pause_and_then_nothing_held();
}

TEST_F(Interrupted, APadThatIsPulledOutInMidPressLetsGoOfEverything) {
    by_pad = true;
    start("depot");
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    await_a_walk_and_fire();
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad));
    pad = plug_in_a_virtual_pad();
    expect_a_pause_and_then_nothing_held();
}

TEST_F(Interrupted, PlayAndTheTabletGoOnAtAnySizeOfWindow) {
    start("depot");
    for (const bool paused : {false, true}) {
        for (const glm::ivec2 size : {glm::ivec2(1, 1), {3, 997}, {7681, 13}, {481, 271}}) {
            resize(size);
            // Which takes a picture of the world.
            EXPECT_TRUE(campaign->quick_save());
            EXPECT_EQ(tablet().holds_the_world(), paused);
        }
        await("the focus", [&] { return enter_window(); });
        paused ? choose("Resume") : send({"key", "Escape"});
    }
    run_for(0.2F);
    EXPECT_EQ(log.str(), "");
}

}  // namespace
}  // namespace enfilade::test
