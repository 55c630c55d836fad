#pragma once

#include "enfilade/core/describe.hpp"

/// The controls, by the names that content and settings know them by. Which keys work them is the player's affair.
namespace enfilade {

enum class Control {
    forward,
    back,
    left,
    right,
    sprint,
    crouch,
    jump,
    use,
    fire,
    aim,
    melee,
    reload,
    heal,
    torch,
    next_weapon,
    holster,
    drop,
    next_calibre,
    next_fire_mode,
    next_zoom,
    zero_up,
    zero_down,
    tablet,
    pause,
    quick_save,
    quick_load,
    numbers,
    gore,
    full_screen,
    count,
};
/// A choice's doc is the control's title.
std::vector<Choice> choices_of(Control control);

/// A prompt is a name in braces, as in "{use} opens it": a control's, `move`, `look` or `raise_tablet`. Returns the
/// text with each replaced by what `words` gives for the name; where that is nothing, it stays.
[[nodiscard]] std::string replace_prompts(std::string_view text,
                                          const std::function<std::optional<std::string>(std::string_view)>& words);
/// Adds a fault at `path` for each prompt that names nothing.
void check_prompts(std::string_view text, const std::string& path, Faults& faults);

}  // namespace enfilade
