#pragma once

#include "features/field_device/field_device.hpp"
#include "shell/ui/sensor.hpp"

namespace enfilade::ui {

inline constexpr float row_height = 42;
inline constexpr float button_height = 46;
inline constexpr float spacing = 10;

/// In capitals, as far as it is ASCII.
[[nodiscard]] std::string capitals(std::string_view text);

/// What pages are built from, in a device's colours. A widget is known to the sensor by its label.
struct Widgets {
    enum class Weight { plain, primary, grave };
    enum class Feel { none, pressed, refused };

    Canvas canvas;
    Sensor sensor;
    DeviceColors colors;
    // What this pass over the page has come to:
    Feel feel = Feel::none;
    /// About what has the focus.
    std::string help;

    /// From the ground, at 0, to the accent.
    [[nodiscard]] Color shade(float share) const { return mixed(colors.ground, colors.accent, share); }
    [[nodiscard]] Color dim() const { return mixed(shade(0.2F), colors.text, 0.56F); }
    [[nodiscard]] Color color_of(Tone tone) const;

    /// A plate with marked corners. Returns the room within.
    Area plate(const Area& area);
    /// Cuts a heading and its rule off the top.
    void heading(Area& area, std::string_view text, std::string_view aside = {});
    /// A word on a coloured tag, cut off the left.
    void tag(Area& area, std::string_view text, Color color);
    void bar(const Area& area, float share, Color color);
    /// A picture, or a stand-in while there is none.
    void photo(const Area& area, const std::shared_ptr<const Image>& image);

    /// With a `hindrance` it cannot be pressed, and says why.
    bool button(const Area& area, const std::string& label, Weight weight = Weight::plain,
                std::string_view hindrance = {});
    /// The ground of a row that the caller fills.
    Sensor::Reply row(const std::string& name, const Area& area, bool selected = false,
                      Sensor::Role role = Sensor::Role::button);

    // Each is a row with a label on the left, and returns whether the value changed.
    bool toggle(const Area& area, const std::string& label, bool& value);
    bool chooser(const Area& area, const std::string& label, std::span<const std::string> options, std::size_t& chosen);
    struct Scale {
        double least = 0;
        double most = 1;
        double step = 0.05;
        std::string reading;
    };
    bool slider(const Area& area, const std::string& label, const Scale& scale, double& value);
    bool swatches(const Area& area, const std::string& label, std::span<const Color> palette, Color& value);
    /// All the options side by side, with no label.
    bool strip(const Area& area, const std::string& name, std::span<const std::string> options, std::size_t& chosen);

    /// Calls `fill` with an area to cut rows from the top of. It scrolls by focus, wheel and bar.
    void list(const std::string& name, const Area& window, const std::function<void(Area&)>& fill);

private:
    /// Leaves `area` as the room for the value.
    Sensor::Reply labelled(Area& area, const std::string& label);
    bool note_change(bool changed);
};

}  // namespace enfilade::ui
