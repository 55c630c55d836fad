#include "shell/bindings.hpp"

#include <gtest/gtest.h>

#include "enfilade/core/random.hpp"
#include "shell/gamepads.hpp"
#include "shell/presses.hpp"
#include "shell/settings.hpp"

namespace enfilade::test {
namespace {

TEST(Bindings, ReachEveryControlOnATrackpadAndAllButThreeSettingsOnAPad) {
    ASSERT_EQ(type_of<Control>().choices.size(), static_cast<std::size_t>(Control::count));
    for (int i = 0; i < static_cast<int>(Control::count); ++i) {
        const auto control = static_cast<Control>(i);
        EXPECT_TRUE(std::ranges::any_of(Bindings{}.sources_of(control, Device::keyboard), [](InputSource source) {
            return source.kind == InputSource::Kind::key || source.code == SDL_BUTTON_LEFT;
        })) << title_of(control);
        EXPECT_EQ(Bindings{}.name_of(control, Device::gamepad).empty(), control >= Control::numbers)
            << title_of(control);
    }
}

TEST(Bindings, SwapWhenAKeyIsTaken) {
    Bindings bindings;
    EXPECT_EQ(bindings.rebind(Control::use, Device::keyboard, key_event(SDL_SCANCODE_R)),
              "Use is now R. Reload is now E");
    EXPECT_EQ(bindings.rebind(Control::use, Device::keyboard, key_event(SDL_SCANCODE_R)), "Use is now R");
    EXPECT_EQ(bindings.rebind(Control::jump, Device::keyboard, click_event(true, SDL_BUTTON_RIGHT)),
              "Jump is now Right mouse. Aim is now Q");
    EXPECT_EQ(bindings.rebind(Control::melee, Device::keyboard, click_event(true, SDL_BUTTON_X1)),
              "Melee is now Mouse 4");
    EXPECT_EQ(bindings.name_of(Control::use, Device::gamepad), "RB");
}

TEST(Bindings, MoveBothControlsThatShareAPadButton) {
    Bindings bindings;
    EXPECT_EQ(bindings.rebind(Control::melee, Device::gamepad, axis_event(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 30000)),
              "Melee is now RT. Fire is now Right stick in. Zoom is now RT");
    EXPECT_EQ(bindings.name_of(Control::drop, Device::gamepad), "Hold LB");
    EXPECT_EQ(bindings.rebind(Control::drop, Device::gamepad, pad_event(SDL_GAMEPAD_BUTTON_LEFT_PADDLE1)),
              "Drop weapon is now Left paddle");
}

TEST(Bindings, TakeOnlyAPressOnTheDeviceThatIsAskedFor) {
    Bindings bindings;
    EXPECT_FALSE(bindings.rebind(Control::use, Device::gamepad, key_event(SDL_SCANCODE_K)));
    EXPECT_FALSE(bindings.rebind(Control::use, Device::keyboard, key_event(SDL_SCANCODE_K, false)));
    EXPECT_FALSE(bindings.rebind(Control::use, Device::gamepad, axis_event(SDL_GAMEPAD_AXIS_LEFTX, 30000)));
    EXPECT_FALSE(bindings.rebind(Control::use, Device::gamepad, axis_event(SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 3000)));
    EXPECT_TRUE(bindings.keyboard.empty() && bindings.gamepad.empty());
}

TEST(Bindings, RefuseWhatWouldLockThePlayerOutOfTheMenus) {
    Bindings bindings;
    EXPECT_EQ(bindings.rebind(Control::use, Device::keyboard, key_event(SDL_SCANCODE_ESCAPE)), "Escape always pauses");
    EXPECT_EQ(bindings.rebind(Control::tablet, Device::keyboard, key_event(SDL_SCANCODE_LALT)),
              "Left Alt is needed for menus");
    EXPECT_EQ(bindings.rebind(Control::fire, Device::keyboard, key_event(SDL_SCANCODE_TAB)),
              "Tab is needed for Tablet");
    EXPECT_EQ(bindings.rebind(Control::gore, Device::gamepad, pad_event(SDL_GAMEPAD_BUTTON_START)),
              "Start is needed for Pause");
    EXPECT_TRUE(bindings.keyboard.empty() && bindings.gamepad.empty());
}

TEST(Bindings, DoWhatTheySayAndKeepTheMenusThroughAnyRebinding) {
    Bindings bindings;
    Random random{5};
    for (int round = 0; round < 1000; ++round) {
        const auto control = static_cast<Control>(random.next() % static_cast<unsigned>(Control::count));
        const Device device = round % 2 == 0 ? Device::keyboard : Device::gamepad;
        const SDL_Event event = device == Device::keyboard
                                    ? key_event(static_cast<SDL_Scancode>(4 + (random.next() % 44)))
                                    : pad_event(static_cast<SDL_GamepadButton>(random.next() % 18));
        const InputSource source = change_in(event)->source;
        if (bindings.rebind(control, device, event)->find(" is now ") != std::string::npos) {
            ASSERT_EQ(bindings.sources_of(control, device).at(0), source) << round;
        }
        ASSERT_LE(bindings.controls_of(source).size(), device == Device::keyboard ? 1 : 2);
        ASSERT_NE(bindings.name_of(Control::tablet, device), "");
        ASSERT_NE(bindings.name_of(Control::pause, device), "");
        ASSERT_EQ(bindings.controls_of({.code = SDL_SCANCODE_ESCAPE}), std::vector{Control::pause});
    }
}

TEST(Bindings, FromAnotherReleaseKeepThePlayersChoiceOverANewControlsDefault) {
    const Bindings bindings{
        .keyboard = {{"use", {{.code = SDL_SCANCODE_L}}}, {"grapple", {{.code = SDL_SCANCODE_R}}}, {"tablet", {}}}};
    EXPECT_EQ(with_prompts("{use}, {torch}, {reload}, {tablet}", bindings, Device::keyboard),
              "L, [Torch: unbound], R, Tab");
}

TEST(Prompts, FollowTheBindingTheDeviceAndTheGesture) {
    Settings settings;
    settings.bindings.rebind(Control::forward, Device::keyboard, key_event(SDL_SCANCODE_I));
    EXPECT_EQ(with_prompts("{move}; {{use}} {} {nope} {use", settings.bindings, Device::keyboard),
              "I A S D; {E} {} {nope} {use");
    EXPECT_EQ(with_prompts("{move}; {fire}", settings.bindings, Device::gamepad), "Left stick; RT");
    EXPECT_EQ(with_prompts("{raise_tablet}", settings, Device::keyboard, true), "Double-tap Tab");
    EXPECT_EQ(with_prompts("{raise_tablet}", settings, Device::gamepad, false), "Hold Back");
}

TEST(Prompts, UseTheMarksOnThePadThatWasLastPressed) {
    const Gamepads gamepads;
    const auto press_on = [&](Uint16 vendor, Uint16 product) {
        const SDL_VirtualJoystickDesc description{.version = sizeof(description),
                                                  .type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                                  .vendor_id = vendor,
                                                  .product_id = product,
                                                  .naxes = SDL_GAMEPAD_AXIS_COUNT,
                                                  .nbuttons = SDL_GAMEPAD_BUTTON_COUNT};
        SDL_Event press = pad_event(SDL_GAMEPAD_BUTTON_SOUTH);
        press.gbutton.which = SDL_AttachVirtualJoystick(&description);
        gamepads.handle({.gdevice = {.type = SDL_EVENT_GAMEPAD_ADDED, .which = press.gbutton.which}});
        gamepads.handle(press);
        return with_prompts("{jump} {reload} {fire}", Bindings{}, Device::gamepad);
    };
    EXPECT_EQ(press_on(0x054C, 0x0CE6), "Cross Square R2");
    EXPECT_EQ(press_on(0x057E, 0x2009), "B Y ZR");
}

}  // namespace
}  // namespace enfilade::test
