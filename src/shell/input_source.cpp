#include "shell/input_source.hpp"

#include <array>

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_keyboard.h>

namespace enfilade {
namespace {

std::string name_of_key(SDL_Scancode key) {
    std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(key, SDL_KMOD_NONE, true));
    name = name.empty() ? SDL_GetScancodeName(key) : name;
    return name.empty() ? "Key " + std::to_string(key) : name;
}

struct PadMarks {
    std::string_view back, start, left_shoulder, right_shoulder, left_trigger, right_trigger;
};

PadMarks marks_of(SDL_GamepadType type) {
    switch (type) {
        case SDL_GAMEPAD_TYPE_PS3:
            return {"Select", "Start", "L1", "R1", "L2", "R2"};
        case SDL_GAMEPAD_TYPE_PS4:
            return {"Share", "Options", "L1", "R1", "L2", "R2"};
        case SDL_GAMEPAD_TYPE_PS5:
            return {"Create", "Options", "L1", "R1", "L2", "R2"};
        case SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
            return {"Minus", "Plus", "L", "R", "ZL", "ZR"};
        case SDL_GAMEPAD_TYPE_XBOXONE:
            return {"View", "Menu", "LB", "RB", "LT", "RT"};
        default:
            return {"Back", "Start", "LB", "RB", "LT", "RT"};
    }
}

std::string name_on_pad(InputSource source) {
    SDL_Gamepad* pad = SDL_GetGamepadFromPlayerIndex(0);
    const PadMarks marks = marks_of(pad != nullptr ? SDL_GetGamepadType(pad) : SDL_GAMEPAD_TYPE_STANDARD);
    if (source.kind == InputSource::Kind::trigger) {
        return std::string(source.code == SDL_GAMEPAD_AXIS_LEFT_TRIGGER ? marks.left_trigger : marks.right_trigger);
    }
    if (pad != nullptr && source.code <= SDL_GAMEPAD_BUTTON_NORTH) {
        // In the order of SDL_GamepadButtonLabel.
        constexpr std::array labels{"", "A", "B", "X", "Y", "Cross", "Circle", "Square", "Triangle"};
        const std::size_t label = SDL_GetGamepadButtonLabel(pad, static_cast<SDL_GamepadButton>(source.code));
        if (label > 0 && label < labels.size()) {
            return labels.at(label);
        }
    }
    // In the order of SDL_GamepadButton.
    const auto buttons = std::to_array<std::string_view>({"A",
                                                          "B",
                                                          "X",
                                                          "Y",
                                                          marks.back,
                                                          "Guide",
                                                          marks.start,
                                                          "Left stick in",
                                                          "Right stick in",
                                                          marks.left_shoulder,
                                                          marks.right_shoulder,
                                                          "Pad up",
                                                          "Pad down",
                                                          "Pad left",
                                                          "Pad right",
                                                          "Extra button",
                                                          "Right paddle",
                                                          "Left paddle",
                                                          "Right paddle 2",
                                                          "Left paddle 2",
                                                          "Touchpad"});
    const auto index = static_cast<std::size_t>(source.code);
    return index < buttons.size() ? std::string(buttons.at(index)) : "Button " + std::to_string(index);
}

}  // namespace

std::string InputSource::name() const {
    if (kind == Kind::mouse) {
        constexpr std::array buttons{"Left mouse", "Middle mouse", "Right mouse"};
        const auto index = static_cast<std::size_t>(code - SDL_BUTTON_LEFT);
        return index < buttons.size() ? buttons.at(index) : "Mouse " + std::to_string(code);
    }
    return kind == Kind::key ? name_of_key(static_cast<SDL_Scancode>(code)) : name_on_pad(*this);
}

void InputSource::describe(Fields<InputSource>& fields) {
    fields.call("source", "A key, a button or a trigger.");
    fields.add("kind", &InputSource::kind, "Which of these.");
    fields.add("code", &InputSource::code, "Its number.").range(0, SDL_SCANCODE_COUNT - 1);
}

std::vector<Choice> choices_of(InputSource::Kind /*kind*/) {
    return {{"key", "A key."},
            {"mouse", "A mouse button."},
            {"button", "A pad's button."},
            {"trigger", "A pad's trigger."}};
}

std::optional<SourceChange> change_in(const SDL_Event& event) {
    using enum InputSource::Kind;
    switch (event.type) {
        case SDL_EVENT_KEY_DOWN:
        case SDL_EVENT_KEY_UP:
            if (event.key.repeat || event.key.scancode == SDL_SCANCODE_UNKNOWN) {
                return std::nullopt;
            }
            return SourceChange{{key, event.key.scancode}, event.key.down};
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
        case SDL_EVENT_MOUSE_BUTTON_UP:
            return SourceChange{{mouse, event.button.button}, event.button.down};
        case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        case SDL_EVENT_GAMEPAD_BUTTON_UP:
            return SourceChange{{button, event.gbutton.button}, event.gbutton.down};
        case SDL_EVENT_GAMEPAD_AXIS_MOTION: {
            // A trigger goes down later than it comes up, so that one which trembles does not fire again.
            const float pull = static_cast<float>(event.gaxis.value) / SDL_JOYSTICK_AXIS_MAX;
            const bool is_trigger =
                event.gaxis.axis == SDL_GAMEPAD_AXIS_LEFT_TRIGGER || event.gaxis.axis == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
            if (!is_trigger || (pull >= 0.25F && pull <= 0.4F)) {
                return std::nullopt;
            }
            return SourceChange{{trigger, event.gaxis.axis}, pull > 0.4F};
        }
        default:
            return std::nullopt;
    }
}

}  // namespace enfilade
