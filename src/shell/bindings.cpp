#include "shell/bindings.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <SDL3/SDL_gamepad.h>

namespace enfilade {
namespace {

constexpr auto control_count = static_cast<std::size_t>(Control::count);
using Sources = std::vector<InputSource>;
/// For one device, by control.
using SourceTable = std::array<Sources, control_count>;

constexpr InputSource on_key(SDL_Scancode key) {
    return {InputSource::Kind::key, key};
}
constexpr InputSource on_mouse(int button) {
    return {InputSource::Kind::mouse, button};
}
constexpr InputSource on_pad(SDL_GamepadButton button) {
    return {InputSource::Kind::button, button};
}
constexpr InputSource on_trigger(SDL_GamepadAxis axis) {
    return {InputSource::Kind::trigger, axis};
}

constexpr InputSource escape_key = on_key(SDL_SCANCODE_ESCAPE);

constexpr auto default_bindings = [] {
    using enum Control;
    return std::to_array<std::pair<Control, InputSource>>({
        {Control::forward, on_key(SDL_SCANCODE_W)},
        {back, on_key(SDL_SCANCODE_S)},
        {left, on_key(SDL_SCANCODE_A)},
        {right, on_key(SDL_SCANCODE_D)},
        {sprint, on_key(SDL_SCANCODE_LSHIFT)},
        {sprint, on_pad(SDL_GAMEPAD_BUTTON_LEFT_STICK)},
        {crouch, on_key(SDL_SCANCODE_C)},
        {crouch, on_key(SDL_SCANCODE_LCTRL)},
        {crouch, on_pad(SDL_GAMEPAD_BUTTON_EAST)},
        {jump, on_key(SDL_SCANCODE_SPACE)},
        {jump, on_pad(SDL_GAMEPAD_BUTTON_SOUTH)},
        {use, on_key(SDL_SCANCODE_E)},
        {use, on_pad(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER)},
        {fire, on_mouse(SDL_BUTTON_LEFT)},
        {fire, on_trigger(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER)},
        {aim, on_mouse(SDL_BUTTON_RIGHT)},
        {aim, on_key(SDL_SCANCODE_Q)},
        {aim, on_trigger(SDL_GAMEPAD_AXIS_LEFT_TRIGGER)},
        {melee, on_key(SDL_SCANCODE_F)},
        {melee, on_mouse(SDL_BUTTON_MIDDLE)},
        {melee, on_pad(SDL_GAMEPAD_BUTTON_RIGHT_STICK)},
        {reload, on_key(SDL_SCANCODE_R)},
        {reload, on_pad(SDL_GAMEPAD_BUTTON_WEST)},
        {heal, on_key(SDL_SCANCODE_G)},
        {heal, on_pad(SDL_GAMEPAD_BUTTON_DPAD_UP)},
        {torch, on_key(SDL_SCANCODE_L)},
        {torch, on_pad(SDL_GAMEPAD_BUTTON_DPAD_DOWN)},
        {next_weapon, on_key(SDL_SCANCODE_N)},
        {next_weapon, on_pad(SDL_GAMEPAD_BUTTON_NORTH)},
        {holster, on_key(SDL_SCANCODE_H)},
        {holster, on_pad(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER)},
        {drop, on_key(SDL_SCANCODE_BACKSPACE)},
        {drop, on_pad(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER)},
        {next_calibre, on_key(SDL_SCANCODE_T)},
        {next_calibre, on_pad(SDL_GAMEPAD_BUTTON_DPAD_LEFT)},
        {next_fire_mode, on_key(SDL_SCANCODE_B)},
        {next_fire_mode, on_pad(SDL_GAMEPAD_BUTTON_DPAD_RIGHT)},
        {next_zoom, on_key(SDL_SCANCODE_Z)},
        {next_zoom, on_pad(SDL_GAMEPAD_BUTTON_RIGHT_STICK)},
        {zero_up, on_key(SDL_SCANCODE_V)},
        {zero_up, on_key(SDL_SCANCODE_UP)},
        {zero_up, on_pad(SDL_GAMEPAD_BUTTON_DPAD_UP)},
        {zero_down, on_key(SDL_SCANCODE_X)},
        {zero_down, on_key(SDL_SCANCODE_DOWN)},
        {zero_down, on_pad(SDL_GAMEPAD_BUTTON_DPAD_DOWN)},
        {tablet, on_key(SDL_SCANCODE_TAB)},
        {tablet, on_pad(SDL_GAMEPAD_BUTTON_BACK)},
        {Control::pause, on_key(SDL_SCANCODE_ESCAPE)},
        {Control::pause, on_key(SDL_SCANCODE_F1)},
        {Control::pause, on_pad(SDL_GAMEPAD_BUTTON_START)},
        {quick_save, on_key(SDL_SCANCODE_F5)},
        {quick_save, on_pad(SDL_GAMEPAD_BUTTON_DPAD_RIGHT)},
        {quick_load, on_key(SDL_SCANCODE_F9)},
        {quick_load, on_pad(SDL_GAMEPAD_BUTTON_DPAD_LEFT)},
        {numbers, on_key(SDL_SCANCODE_F2)},
        {gore, on_key(SDL_SCANCODE_F3)},
        {full_screen, on_key(SDL_SCANCODE_F11)},
    });
}();

/// These work the tablet's pages or the desktop, so they cannot also raise and stow the tablet.
constexpr std::array kept_for_menus{on_mouse(SDL_BUTTON_LEFT),
                                    on_key(SDL_SCANCODE_RETURN),
                                    on_key(SDL_SCANCODE_UP),
                                    on_key(SDL_SCANCODE_DOWN),
                                    on_key(SDL_SCANCODE_LEFT),
                                    on_key(SDL_SCANCODE_RIGHT),
                                    on_key(SDL_SCANCODE_LALT),
                                    on_key(SDL_SCANCODE_RALT),
                                    on_key(SDL_SCANCODE_LGUI),
                                    on_key(SDL_SCANCODE_RGUI),
                                    on_pad(SDL_GAMEPAD_BUTTON_SOUTH),
                                    on_pad(SDL_GAMEPAD_BUTTON_DPAD_UP),
                                    on_pad(SDL_GAMEPAD_BUTTON_DPAD_DOWN),
                                    on_pad(SDL_GAMEPAD_BUTTON_DPAD_LEFT),
                                    on_pad(SDL_GAMEPAD_BUTTON_DPAD_RIGHT)};

bool is_among(InputSource source, std::span<const InputSource> sources) {
    return std::ranges::find(sources, source) != sources.end();
}

bool opens_menus(Control control) {
    return control == Control::pause || control == Control::tablet;
}

const Choice& choice_for(Control control) {
    return type_of<Control>().choices.at(static_cast<std::size_t>(control));
}

bool may_share(Control one, Control other, Device device) {
    using enum Sharing;
    const std::pair<Sharing, Sharing> ways = std::minmax({sharing_of(one), sharing_of(other)});
    return device == Device::gamepad && (ways == std::pair(hip, sights) || ways == std::pair(tap, hold));
}

/// Gives each source to the first that asks for it.
struct Allotment {
    Device device;
    SourceTable table;

    Sources& of(Control control) { return table.at(static_cast<std::size_t>(control)); }

    [[nodiscard]] bool is_free(InputSource source, Control asker) const {
        for (std::size_t i = 0; i < control_count; ++i) {
            if (is_among(source, table.at(i)) && !may_share(asker, static_cast<Control>(i), device)) {
                return false;
            }
        }
        return true;
    }

    void ask(Control control, InputSource source) {
        const bool suits = opens_menus(control) ? !is_among(source, kept_for_menus) : true;
        if (source.device() == device && suits && (source != escape_key || control == Control::pause) &&
            is_free(source, control)) {
            of(control).push_back(source);
        }
    }

    /// Returns whether the player has chosen for it.
    bool ask_chosen(Control control, const Bindings::Choices& choices) {
        const auto chosen = choices.find(std::string(choice_for(control).name));
        if (chosen != choices.end()) {
            std::ranges::for_each(chosen->second, [&](InputSource source) { ask(control, source); });
        }
        return chosen != choices.end();
    }

    void ask_defaults(Control control) {
        for (const auto& [owner, source] : default_bindings) {
            if (owner == control) {
                ask(control, source);
            }
        }
    }
};

/// Whatever the choices are, no two controls clash, and pause and the tablet can be reached.
Allotment allot(const Bindings& bindings, Device device) {
    const Bindings::Choices& choices = device == Device::keyboard ? bindings.keyboard : bindings.gamepad;
    Allotment allotment{device};
    for (const Control control : {Control::pause, Control::tablet}) {
        allotment.ask_chosen(control, choices);
    }
    for (const Control control : {Control::pause, Control::tablet}) {
        if (allotment.of(control).empty()) {
            allotment.ask_defaults(control);
        }
    }
    if (allotment.of(Control::pause).empty() || allotment.of(Control::tablet).empty()) {
        return allot({}, device);
    }
    allotment.ask(Control::pause, escape_key);
    std::vector<Control> unchosen;
    for (std::size_t i = 0; i < control_count; ++i) {
        if (const auto control = static_cast<Control>(i);
            !opens_menus(control) && !allotment.ask_chosen(control, choices)) {
            unchosen.push_back(control);
        }
    }
    std::ranges::for_each(unchosen, [&](Control control) { allotment.ask_defaults(control); });
    return allotment;
}

/// Those that had `wanted`, and have nothing else, get what the control gives up. Whichever shared that with the
/// control then comes along with it.
SourceTable reassigned(Allotment allotment, Control control, InputSource wanted) {
    Sources own = std::exchange(allotment.of(control), {});
    std::optional<InputSource> given_up;
    if (std::erase(own, wanted) == 0 && !own.empty() && own.front() != escape_key) {
        given_up = own.front();
        own.erase(own.begin());
    }
    if (!allotment.is_free(wanted, control)) {
        for (Sources& sources : allotment.table) {
            if (std::erase(sources, wanted) > 0) {
                sources = sources.empty() && given_up ? Sources{*given_up} : sources;
            } else if (given_up) {
                std::ranges::replace(sources, *given_up, wanted);
            }
        }
    }
    own.insert(own.begin(), wanted);
    allotment.of(control) = own;
    return allotment.table;
}

}  // namespace

Sharing sharing_of(Control control) {
    using enum Control;
    switch (control) {
        case melee:
        case heal:
        case torch:
            return Sharing::hip;
        case next_zoom:
        case zero_up:
        case zero_down:
            return Sharing::sights;
        case holster:
        case next_calibre:
        case next_fire_mode:
            return Sharing::tap;
        case drop:
        case quick_save:
        case quick_load:
            return Sharing::hold;
        default:
            return Sharing::none;
    }
}

std::vector<InputSource> Bindings::sources_of(Control control, Device device) const {
    return allot(*this, device).of(control);
}

std::vector<Control> Bindings::controls_of(InputSource source) const {
    const SourceTable table = allot(*this, source.device()).table;
    std::vector<Control> controls;
    for (std::size_t i = 0; i < control_count; ++i) {
        if (is_among(source, table.at(i))) {
            controls.push_back(static_cast<Control>(i));
        }
    }
    return controls;
}

std::string Bindings::name_of(Control control, Device device) const {
    const Sources sources = sources_of(control, device);
    if (sources.empty()) {
        return device == Device::gamepad && control <= Control::right ? "Left stick" : "";
    }
    const bool held = sharing_of(control) == Sharing::hold && controls_of(sources.front()).size() > 1;
    return (held ? "Hold " : "") + sources.front().name();
}

std::optional<std::string> Bindings::rebind(Control control, Device device, const SDL_Event& event) {
    const std::optional<SourceChange> change = change_in(event);
    if (!change || !change->down || change->source.device() != device) {
        return std::nullopt;
    }
    if (change->source == escape_key && control != Control::pause) {
        return "Escape always pauses";
    }
    const Allotment before = allot(*this, device);
    const SourceTable after = reassigned(before, control, change->source);
    for (const Control vital : {Control::pause, Control::tablet}) {
        const Sources& sources = after.at(static_cast<std::size_t>(vital));
        if (sources.empty() || is_among(sources.front(), kept_for_menus)) {
            return change->source.name() +
                   (vital == control ? " is needed for menus" : " is needed for " + std::string(title_of(vital)));
        }
    }
    std::vector<Control> others;
    for (std::size_t i = 0; i < control_count; ++i) {
        if (const auto changed = static_cast<Control>(i); after.at(i) != before.table.at(i)) {
            (device == Device::keyboard ? keyboard : gamepad)[std::string(choice_for(changed).name)] = after.at(i);
            others.push_back(changed);
        }
    }
    std::erase(others, control);
    std::string words = std::string(title_of(control)) + " is now " + name_of(control, device);
    for (const Control other : others) {
        const std::string name = name_of(other, device);
        words += ". " + std::string(title_of(other)) + " is now " + (name.empty() ? "unbound" : name);
    }
    return words;
}

void Bindings::describe(Fields<Bindings>& fields) {
    fields.call("bindings", "What works each control.");
    fields.add("keyboard", &Bindings::keyboard, "Keys and mouse buttons.");
    fields.add("gamepad", &Bindings::gamepad, "Buttons and triggers.");
}

std::string_view title_of(Control control) {
    return choice_for(control).doc;
}

std::string with_prompts(std::string_view text, const Bindings& bindings, Device device) {
    return replace_prompts(text, [&](std::string_view name) -> std::optional<std::string> {
        const bool on_gamepad = device == Device::gamepad;
        if (name == "look") {
            return on_gamepad ? "Right stick" : "Mouse";
        }
        if (name == "raise_tablet") {
            return with_prompts("Hold {tablet}", bindings, device);
        }
        if (name == "move") {
            return on_gamepad ? "Left stick" : with_prompts("{forward} {left} {back} {right}", bindings, device);
        }
        for (std::size_t i = 0; i < control_count; ++i) {
            if (const auto control = static_cast<Control>(i); choice_for(control).name == name) {
                const std::string source = bindings.name_of(control, device);
                return source.empty() ? "[" + std::string(title_of(control)) + ": unbound]" : source;
            }
        }
        return std::nullopt;
    });
}

}  // namespace enfilade
