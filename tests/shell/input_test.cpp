#include "shell/input.hpp"

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include "enfilade/features/player/player.hpp"
#include "shell/gamepads.hpp"
#include "shell/pacer.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

const Settings default_settings;

SDL_Event key_event(SDL_Scancode key, bool down) {
    return {.key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, .scancode = key, .down = down}};
}

SDL_Event click_event(bool down) {
    return {.button = {.type = down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
                       .button = SDL_BUTTON_LEFT,
                       .down = down}};
}

SDL_Event axis_event(SDL_GamepadAxis axis, Sint16 value) {
    return {.gaxis = {.type = SDL_EVENT_GAMEPAD_AXIS_MOTION, .axis = static_cast<Uint8>(axis), .value = value}};
}

/// The view, in degrees, after half a second of frames. It is what the world has, plus what waits for the next tick.
Vec2 turned_at(int frames_per_second, Vec2 mouse_counts, Sint16 stick) {
    TestScene scene("level.test.objects.player.player = {}");
    Input input(default_settings);
    Pacer pacer;
    const int frames = frames_per_second / 2;
    input.handle(axis_event(SDL_GAMEPAD_AXIS_RIGHTX, stick));
    for (int i = 0; i < frames; ++i) {
        const Vec2 moved = mouse_counts / static_cast<float>(frames);
        input.handle({.motion = {.type = SDL_EVENT_MOUSE_MOTION, .xrel = moved.x, .yrel = moved.y}});
        const Pacer::Frame frame = pacer.advance(1.0 / frames_per_second);
        input.advance(frame.seconds);
        for (int tick = 0; tick < frame.ticks; ++tick) {
            scene.run(1, input.take_command());
        }
    }
    const auto& stance = scene.get<Stance>("player");
    return (Vec2(stance.yaw, stance.pitch) + input.pending_turn()) / degree;
}

TEST(Input, PadDownSwitchesTheTorchFromTheHipAndSetsTheZeroThroughTheSights) {
    for (const bool aiming : {false, true}) {
        Input input(default_settings);
        input.handle(axis_event(SDL_GAMEPAD_AXIS_LEFT_TRIGGER, aiming ? SDL_JOYSTICK_AXIS_MAX : 0));
        input.handle(
            {.gbutton = {.type = SDL_EVENT_GAMEPAD_BUTTON_DOWN, .button = SDL_GAMEPAD_BUTTON_DPAD_DOWN, .down = true}});
        EXPECT_EQ(input.take_command().cycle_zero, aiming ? -1 : 0);
        EXPECT_EQ(input.take_press(Control::torch), !aiming);
    }
}

TEST(Input, OnePadButtonStrikesFromTheHipAndZoomsThroughTheSights) {
    for (const bool aiming : {false, true}) {
        Input input(default_settings);
        input.handle(axis_event(SDL_GAMEPAD_AXIS_LEFT_TRIGGER, aiming ? SDL_JOYSTICK_AXIS_MAX : 0));
        input.handle(
            {.gbutton = {
                 .type = SDL_EVENT_GAMEPAD_BUTTON_DOWN, .button = SDL_GAMEPAD_BUTTON_RIGHT_STICK, .down = true}});
        const Command command = input.take_command();
        EXPECT_EQ(command.melee, !aiming);
        EXPECT_EQ(command.cycle_zoom, aiming ? 1 : 0);
    }
}

TEST(Input, TheSameMouseAndStickTurnTheViewEquallyAtAnyFrameRate) {
    for (const int rate : {30, 60, 360}) {
        EXPECT_NEAR(glm::distance(turned_at(rate, {900, -360}, 0), Vec2(-54, 21.6)), 0, 1e-3) << rate;
        EXPECT_NEAR(turned_at(rate, {0, 0}, -32767).x, 100, 1e-3) << rate;
        EXPECT_NEAR(turned_at(rate, {900, 0}, 20000).x, turned_at(60, {900, 0}, 20000).x, 1e-3) << rate;
        EXPECT_EQ(turned_at(rate, {0, 0}, 4000), Vec2(0)) << rate;
    }
}

TEST(Input, TwoClicksWithinOneFrameAreTwoPullsOfTheTrigger) {
    Input input(default_settings);
    for (const bool down : {true, false, true, false}) {
        input.handle(click_event(down));
    }
    for (const bool expected : {true, false, true, false, false}) {
        EXPECT_EQ(input.take_command().fire, expected);
    }
}

TEST(Input, AHeldKeyMovesEveryTickButJumpsOnce) {
    Input input(default_settings);
    input.handle(key_event(SDL_SCANCODE_A, true));
    input.handle(key_event(SDL_SCANCODE_SPACE, true));
    EXPECT_TRUE(input.take_command().jump);
    const Command second = input.take_command();
    EXPECT_FALSE(second.jump);
    EXPECT_EQ(second.move, Vec2(-1, 0));
    input.clear();
    EXPECT_EQ(input.take_command().move, Vec2(0));
}

TEST(Input, AVirtualGamepadWalksAndFiresUntilItIsUnplugged) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const Gamepads gamepads;
    Input input(default_settings);
    const auto pump = [&] {
        for (int round = 0; round < 2; ++round) {
            for (SDL_Event event; SDL_PollEvent(&event);) {
                gamepads.handle(event);
                input.handle(event);
            }
        }
        return input.take_command();
    };
    const SDL_VirtualJoystickDesc description{.version = sizeof(description),
                                              .type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                              .naxes = SDL_GAMEPAD_AXIS_COUNT,
                                              .nbuttons = SDL_GAMEPAD_BUTTON_COUNT};
    const SDL_JoystickID id = SDL_AttachVirtualJoystick(&description);
    ASSERT_NE(id, 0U) << SDL_GetError();
    pump();
    SDL_Joystick* pad = SDL_GetJoystickFromID(id);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
    const Command command = pump();
    EXPECT_NEAR(command.move.y, 1, 1e-5);
    EXPECT_TRUE(command.fire && command.jump && !command.aim && input.device() == Device::gamepad);
    SDL_DetachVirtualJoystick(id);
    const Command after = pump();
    EXPECT_TRUE(after.move == Vec2(0) && !after.fire);
}

TEST(Pacer, GivesSixtyTicksASecondAtAnyPlayableFrameRate) {
    for (const int rate : {10, 30, 59, 144, 360}) {
        Pacer pacer;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) {
            ticks += pacer.advance(1.0 / rate).ticks;
        }
        EXPECT_NEAR(ticks, 600, 1) << rate;
    }
}

TEST(Pacer, NeverCatchesUpAfterASuspension) {
    Pacer pacer;
    EXPECT_LE(pacer.advance(3600).ticks, 8);
    EXPECT_EQ(pacer.advance(1.0 / 60).ticks, 1);
    EXPECT_EQ(pacer.advance(-5).ticks, 0);
}

}  // namespace
}  // namespace enfilade::test
