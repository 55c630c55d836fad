#include "shell/input.hpp"

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include "enfilade/features/player/player.hpp"
#include "shell/gamepads.hpp"
#include "shell/pacer.hpp"
#include "shell/presses.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

const Settings default_settings;

void tap_key(Input& input, SDL_Scancode key) {
    input.handle(key_event(key, true));
    input.handle(key_event(key, false));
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

TEST(Input, SensitivityAndInvertApplyAtOnce) {
    Settings settings;
    Input input(settings);
    settings.controls = {.mouse_sensitivity = 2, .stick_sensitivity = 0.5F, .invert_look = true};
    input.handle({.motion = {.type = SDL_EVENT_MOUSE_MOTION, .xrel = 100, .yrel = 50}});
    EXPECT_NEAR(glm::distance(input.take_command().turn / degree, Vec2(-12, 6)), 0, 1e-3);
    input.handle(axis_event(SDL_GAMEPAD_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MAX));
    input.advance(0.1F);
    EXPECT_NEAR(input.take_command().turn.y / degree, 7, 1e-3);
}

TEST(Input, AToggledAimOrCrouchLastsUntilTheNextPressAndTheCrouchThroughAPause) {
    const Settings settings{.controls = {.aim = HoldOrToggle::toggle, .crouch = HoldOrToggle::toggle}};
    Input input(settings);
    for (const bool expected : {true, false, true}) {
        tap_key(input, SDL_SCANCODE_Q);
        tap_key(input, SDL_SCANCODE_C);
        for (int tick = 0; tick < 3; ++tick) {
            const Command command = input.take_command();
            EXPECT_TRUE(command.aim == expected && command.crouch == expected);
        }
    }
    input.clear();
    const Command resumed = input.take_command();
    EXPECT_TRUE(resumed.crouch && !resumed.aim);
    tap_key(input, SDL_SCANCODE_SPACE);
    EXPECT_FALSE(input.take_command().crouch);
}

TEST(Input, AToggledSprintOrAClickOfTheStickLastsUntilThePlayerStops) {
    for (const bool by_stick : {false, true}) {
        const Settings settings{.controls = {.sprint = by_stick ? HoldOrToggle::hold : HoldOrToggle::toggle}};
        Input input(settings);
        input.handle(key_event(SDL_SCANCODE_W));
        for (const bool down : {true, false}) {
            input.handle(by_stick ? pad_event(SDL_GAMEPAD_BUTTON_LEFT_STICK, down)
                                  : key_event(SDL_SCANCODE_LSHIFT, down));
        }
        for (int tick = 0; tick < 3; ++tick) {
            EXPECT_TRUE(input.take_command().sprint) << by_stick;
        }
        input.handle(key_event(SDL_SCANCODE_W, false));
        std::ignore = input.take_command();
        input.handle(key_event(SDL_SCANCODE_W));
        EXPECT_FALSE(input.take_command().sprint) << by_stick;
    }
}

TEST(Input, OnePadButtonHolstersWhenTappedAndDropsWhenHeld) {
    for (const float seconds : {0.6F, 0.8F}) {
        Input input(default_settings);
        input.handle(pad_event(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER));
        input.advance(seconds);
        input.handle(pad_event(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, false));
        EXPECT_EQ(input.take_command().holster, seconds < 0.7F);
        EXPECT_EQ(input.take_press(Control::drop), seconds > 0.7F);
    }
}

TEST(Input, AltTabIsNoPressOfTheTabletKey) {
    Input input(default_settings);
    for (const SDL_Keymod with :
         std::to_array<SDL_Keymod>({SDL_KMOD_LALT, SDL_KMOD_RALT, SDL_KMOD_LGUI, SDL_KMOD_LSHIFT})) {
        input.handle(key_event(SDL_SCANCODE_TAB, true, with));
        EXPECT_EQ(input.is_down(Control::tablet), with == SDL_KMOD_LSHIFT);
        EXPECT_EQ(input.take_press(Control::tablet), with == SDL_KMOD_LSHIFT);
        EXPECT_EQ(input.take_command().cycle_weapon, 0);
        input.handle(key_event(SDL_SCANCODE_TAB, false));
    }
}

TEST(Input, NorIsATabThatIsStillHeldWhenFocusReturns) {
    Input input(default_settings);
    input.handle({.window = {.type = SDL_EVENT_WINDOW_FOCUS_GAINED, .timestamp = 5'000'000'000}});
    input.clear();
    input.handle(key_event(SDL_SCANCODE_TAB, true, SDL_KMOD_NONE, 5400));
    SDL_Event repeat = key_event(SDL_SCANCODE_TAB, true, SDL_KMOD_NONE, 7000);
    repeat.key.repeat = true;
    input.handle(repeat);
    EXPECT_FALSE(input.is_down(Control::tablet) || input.take_press(Control::tablet));
    input.handle(key_event(SDL_SCANCODE_TAB, false, SDL_KMOD_NONE, 7100));
    input.handle(key_event(SDL_SCANCODE_TAB, true, SDL_KMOD_NONE, 7200));
    EXPECT_TRUE(input.is_down(Control::tablet));
    input.handle({.window = {.type = SDL_EVENT_WINDOW_FOCUS_LOST}});
    EXPECT_FALSE(input.is_down(Control::tablet));
}

TEST(Input, ATriggerThatIsHeldThroughAPauseDoesNotFireAgain) {
    Input input(default_settings);
    input.handle(axis_event(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 30000));
    input.clear();
    input.handle(axis_event(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 31000));
    EXPECT_FALSE(input.take_command().fire);
    input.handle(axis_event(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0));
    input.handle(axis_event(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 31000));
    EXPECT_TRUE(input.take_command().fire);
}

TEST(Input, FollowsARebindingAndTheDeviceLastUsed) {
    Settings settings;
    Input input(settings);
    settings.bindings.rebind(Control::jump, Device::keyboard, key_event(SDL_SCANCODE_3));
    tap_key(input, SDL_SCANCODE_SPACE);
    EXPECT_FALSE(input.take_command().jump);
    tap_key(input, SDL_SCANCODE_3);
    const Command command = input.take_command();
    EXPECT_TRUE(command.jump && command.weapon == 0);
    input.handle(axis_event(SDL_GAMEPAD_AXIS_LEFTX, 2000));
    EXPECT_EQ(input.device(), Device::keyboard);
    input.handle(axis_event(SDL_GAMEPAD_AXIS_LEFTX, -30000));
    EXPECT_EQ(input.device(), Device::gamepad);
    input.handle({.motion = {.type = SDL_EVENT_MOUSE_MOTION, .xrel = 20}});
    EXPECT_EQ(input.device(), Device::keyboard);
}

TEST(FrameCap, SpacesFramesByItsRate) {
    FrameCap cap;
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame <= 10; ++frame) {
        cap.wait(100);
    }
    EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(100));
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
