#pragma once

#include "features/presentation/controls.hpp"
#include "shell/input_source.hpp"

namespace enfilade {

/// A pad has too few buttons, so two controls may share one: the first from the hip and the second through the sights,
/// or the first by a tap and the second by a long press. With a button to itself, a control always answers it.
enum class Sharing { none, hip, sights, tap, hold };
[[nodiscard]] Sharing sharing_of(Control control);

/// What works each control. `Bindings{}` is the defaults.
struct Bindings {
    /// Only what the player has changed, by the control's name. A control that is not here has its defaults, but for
    /// any that the player has given to another.
    using Choices = std::map<std::string, std::vector<InputSource>>;
    Choices keyboard;
    Choices gamepad;

    /// The first is the one that prompts name, and that `rebind` replaces.
    [[nodiscard]] std::vector<InputSource> sources_of(Control control, Device device) const;
    /// None, one, or two that share it.
    [[nodiscard]] std::vector<Control> controls_of(InputSource source) const;
    /// "E", "Left mouse", "RB", "Hold LB"; empty if unbound.
    [[nodiscard]] std::string name_of(Control control, Device device) const;
    /// If the event is a press on that device, binds it and returns words for the player: "Use is now R. Reload is now
    /// E". What would leave pause or the tablet out of reach changes nothing, and the words say why.
    std::optional<std::string> rebind(Control control, Device device, const SDL_Event& event);

    static void describe(Fields<Bindings>& fields);
};

[[nodiscard]] std::string_view title_of(Control control);
/// "{use} opens it" becomes "E opens it". Other braces stay.
[[nodiscard]] std::string with_prompts(std::string_view text, const Bindings& bindings, Device device);

}  // namespace enfilade
