#include "features/presentation/controls.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"

namespace enfilade {

std::vector<Choice> choices_of(Control /*control*/) {
    return {
        {"forward", "Forward"},
        {"back", "Back"},
        {"left", "Left"},
        {"right", "Right"},
        {"sprint", "Sprint"},
        {"crouch", "Crouch"},
        {"jump", "Jump"},
        {"use", "Use"},
        {"fire", "Fire"},
        {"aim", "Aim"},
        {"melee", "Melee"},
        {"reload", "Reload"},
        {"heal", "Heal"},
        {"torch", "Torch"},
        {"next_weapon", "Next weapon"},
        {"holster", "Holster"},
        {"drop", "Drop weapon"},
        {"next_calibre", "Calibre"},
        {"next_fire_mode", "Fire mode"},
        {"next_zoom", "Zoom"},
        {"zero_up", "Zero farther"},
        {"zero_down", "Zero nearer"},
        {"tablet", "Tablet"},
        {"pause", "Pause"},
        {"quick_save", "Quick-save"},
        {"quick_load", "Quick-load"},
        {"numbers", "Damage numbers"},
        {"gore", "Gore"},
        {"full_screen", "Full screen"},
    };
}

std::string replace_prompts(std::string_view text,
                            const std::function<std::optional<std::string>(std::string_view)>& words) {
    std::string result;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const std::size_t close = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
        const bool is_name = close != std::string_view::npos && close > open + 1 && text[close] == '}';
        const std::optional<std::string> found =
            is_name ? words(text.substr(open + 1, close - open - 1)) : std::nullopt;
        result += text.substr(0, open);
        result += found.value_or("{");
        text.remove_prefix((found ? close : open) + 1);
    }
    return result += text;
}

void check_prompts(std::string_view text, const std::string& path, Faults& faults) {
    std::vector<std::string_view> known{"move", "look", "raise_tablet"};
    for (const Choice& control : type_of<Control>().choices) {
        known.push_back(control.name);
    }
    std::ignore = replace_prompts(text, [&](std::string_view name) {
        if (std::ranges::find(known, name) == known.end()) {
            faults.push_back({path, "unknown control " + in_quotes(name) + suggest(name, known)});
        }
        return std::nullopt;
    });
}

}  // namespace enfilade
