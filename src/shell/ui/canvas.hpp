#pragma once

#include <functional>

#include "render/overlay.hpp"
#include "rules/tablet/focus.hpp"

/// The drawing and the widgets that the tablet's pages are made of. It needs no OpenGL and no window.
namespace enfilade::ui {

// Each takes a strip, and a gap after it, off one side of an area.
Area cut_top(Area& area, float height, float gap = 0);
Area cut_bottom(Area& area, float height, float gap = 0);
Area cut_left(Area& area, float width, float gap = 0);
Area cut_right(Area& area, float width, float gap = 0);
[[nodiscard]] Area inset(const Area& area, Vec2 margin);
[[nodiscard]] Area centred(const Area& area, Vec2 size);
/// One of `count` equal columns.
[[nodiscard]] Area column(const Area& area, std::size_t index, std::size_t count, float gap);

[[nodiscard]] Color mixed(Color from, Color to, float share);

struct Pen {
    /// The height of a line.
    float size = 22;
    Color color;
    Font font = Font::plain;
    Align align = Align::left;
};

/// The width of a text whose line is 1 high.
using Measure = std::function<float(std::string_view, Font)>;

/// Draws in a layout's units. Text is only ever text.
class Canvas {
public:
    Measure measure;
    /// Pixels for each unit.
    float scale = 1;
    Overlay drawing;

    void fill(const Area& area, Color color, float rounding = 0);
    void outline(const Area& area, Color color, float width = 1);
    void line(Vec2 from, Vec2 to, Color color, float width = 1);
    void disc(Vec2 middle, float radius, Color color);
    void picture(const Area& area, const std::shared_ptr<const Image>& image);
    /// Nothing for no clipping.
    void clip(const std::optional<Area>& area);

    [[nodiscard]] float width(std::string_view text, const Pen& pen) const {
        return measure(text, pen.font) * pen.size;
    }
    /// One line, in the middle of the area's height. What is a little too long is smaller, and what is far too long
    /// ends in an ellipsis.
    void write(const Area& area, std::string_view text, const Pen& pen);
    /// Breaks at spaces and line ends, and within a word that is longer than a line.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, float room, const Pen& pen) const;
    /// Cuts its lines off the top of the area, for as many as fit.
    void paragraph(Area& area, std::string_view text, const Pen& pen);

private:
    /// How many bytes from the start fit, in whole letters.
    [[nodiscard]] std::size_t fitting(std::string_view text, float room, const Pen& pen) const;
    /// In whole pixels, so that edges are sharp.
    [[nodiscard]] Area snapped(const Area& area) const;
};

}  // namespace enfilade::ui
