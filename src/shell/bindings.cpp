#include "shell/bindings.hpp"

#include <array>

#include <SDL3/SDL_keyboard.h>
#include <SDL3/SDL_mouse.h>

namespace enfilade {
namespace {

constexpr SDL_Scancode no_key = SDL_SCANCODE_UNKNOWN;
constexpr SDL_GamepadButton no_button = SDL_GAMEPAD_BUTTON_INVALID;

constexpr auto table = [] {
    using enum Control;
    return std::to_array<Binding>({
        {Control::forward, "Forward", SDL_SCANCODE_W},
        {back, "Back", SDL_SCANCODE_S},
        {left, "Left", SDL_SCANCODE_A},
        {right, "Right", SDL_SCANCODE_D},
        {sprint, "Sprint", SDL_SCANCODE_LSHIFT, no_key, SDL_GAMEPAD_BUTTON_LEFT_STICK},
        {crouch, "Crouch", SDL_SCANCODE_C, SDL_SCANCODE_LCTRL, SDL_GAMEPAD_BUTTON_EAST},
        {jump, "Jump", SDL_SCANCODE_SPACE, no_key, SDL_GAMEPAD_BUTTON_SOUTH},
        {use, "Use", SDL_SCANCODE_E, no_key, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
        {fire, "Fire", no_key, no_key, no_button, SDL_BUTTON_LEFT, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER},
        {aim, "Aim", SDL_SCANCODE_Q, no_key, no_button, SDL_BUTTON_RIGHT, SDL_GAMEPAD_AXIS_LEFT_TRIGGER},
        {melee, "Melee", SDL_SCANCODE_F, no_key, SDL_GAMEPAD_BUTTON_RIGHT_STICK, SDL_BUTTON_MIDDLE},
        {reload, "Reload", SDL_SCANCODE_R, no_key, SDL_GAMEPAD_BUTTON_WEST},
        {heal, "Heal", SDL_SCANCODE_G, no_key, SDL_GAMEPAD_BUTTON_BACK},
        {torch, "Torch", SDL_SCANCODE_L, no_key, SDL_GAMEPAD_BUTTON_DPAD_DOWN},
        {next_weapon, "Next weapon", SDL_SCANCODE_TAB, no_key, SDL_GAMEPAD_BUTTON_NORTH},
        {holster, "Holster", SDL_SCANCODE_H, no_key, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
        {drop, "Drop the weapon", SDL_SCANCODE_BACKSPACE},
        {next_calibre, "Calibre", SDL_SCANCODE_T, no_key, SDL_GAMEPAD_BUTTON_DPAD_LEFT},
        {next_fire_mode, "Fire mode", SDL_SCANCODE_B, no_key, SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
        {next_zoom, "Zoom", SDL_SCANCODE_Z, no_key, SDL_GAMEPAD_BUTTON_RIGHT_STICK},
        {zero_up, "Zero farther", SDL_SCANCODE_V, SDL_SCANCODE_UP, SDL_GAMEPAD_BUTTON_DPAD_UP},
        {zero_down, "Zero nearer", SDL_SCANCODE_X, SDL_SCANCODE_DOWN, SDL_GAMEPAD_BUTTON_DPAD_DOWN},
        {quick_save, "Quick-save", SDL_SCANCODE_F5},
        {quick_load, "Quick-load", SDL_SCANCODE_F9},
        {checkpoint, "Checkpoint, when dead", SDL_SCANCODE_F8, no_key, SDL_GAMEPAD_BUTTON_NORTH},
        {restart, "Start again, when dead", SDL_SCANCODE_RETURN, no_key, SDL_GAMEPAD_BUTTON_SOUTH},
        {numbers, "Damage numbers", SDL_SCANCODE_F2},
        {gore, "Gore", SDL_SCANCODE_F3},
        {full_screen, "Full screen", SDL_SCANCODE_F11},
        {Control::pause, "Pause", SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F1, SDL_GAMEPAD_BUTTON_START},
        {quit, "Quit, when paused", SDL_SCANCODE_F10, no_key, SDL_GAMEPAD_BUTTON_BACK},
    });
}();
static_assert(table.size() == static_cast<std::size_t>(Control::count));

std::string name_of(SDL_Scancode key) {
    const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(key, SDL_KMOD_NONE, true));
    return name.empty() ? SDL_GetScancodeName(key) : name;
}

}  // namespace

std::span<const Binding> bindings() {
    return table;
}

std::string key_name(Control control) {
    const Binding& binding = table.at(static_cast<std::size_t>(control));
    std::string name;
    if (binding.mouse_button != 0) {
        constexpr std::array buttons{"Left mouse", "Middle mouse", "Right mouse"};
        name = buttons.at(binding.mouse_button - SDL_BUTTON_LEFT);
    }
    for (const SDL_Scancode key : {binding.key, binding.other_key}) {
        if (key != no_key) {
            name += (name.empty() ? "" : ", ") + name_of(key);
        }
    }
    return name;
}

std::string pad_name(Control control) {
    // In the order of SDL_GamepadButton.
    constexpr auto buttons =
        std::to_array<std::string_view>({"A", "B", "X", "Y", "Back", "Guide", "Start", "Left stick in",
                                         "Right stick in", "LB", "RB", "Pad up", "Pad down", "Pad left", "Pad right"});
    const Binding& binding = table.at(static_cast<std::size_t>(control));
    if (binding.trigger != SDL_GAMEPAD_AXIS_INVALID) {
        return binding.trigger == SDL_GAMEPAD_AXIS_LEFT_TRIGGER ? "LT" : "RT";
    }
    return binding.pad_button == no_button ? "" : std::string(buttons.at(static_cast<std::size_t>(binding.pad_button)));
}

}  // namespace enfilade
