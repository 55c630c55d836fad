#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "enfilade/content/mesh.hpp"

namespace enfilade {

enum class Font { plain, bold, mono };
/// Which part of each line stands at the text's position.
enum class Align { left, center, right };

/// Flat, anti-aliased drawing over the picture, in pixels from its top left corner. Later shapes cover earlier ones.
struct Overlay {
    /// Its ends are square. Under a pixel wide, it fades.
    struct Line {
        Vec2 from{0};
        Vec2 to{0};
        float width = 1;
        Color color;
    };

    struct Disc {
        Vec2 center{0};
        float radius = 1;
        Color color;
    };

    /// With a huge `outer` it masks all but a circle.
    struct Ring {
        Vec2 center{0};
        float inner = 0;
        float outer = 1;
        Color color;
        /// Over how many pixels it fades in, inside `inner`.
        float feather = 0;
    };

    struct Rectangle {
        Vec2 corner{0};
        Vec2 size{0};
        Color color;
        /// The radius of its corners.
        float rounding = 0;
    };

    /// UTF-8, of one line or several, centred on `position` from top to bottom.
    struct Text {
        std::string text;
        Vec2 position{0};
        /// The height of a line.
        float size = 20;
        Color color;
        Align align = Align::left;
        Font font = Font::plain;
        /// A dark rim, which keeps it readable against anything.
        bool outlined = false;
        /// A heavier rim, in this colour.
        std::optional<Color> outline;
        /// How much thicker its strokes are on each side, as a share of `size`; from -0.02 to 0.02.
        float swell = 0;
    };

    struct Picture {
        Vec2 corner{0};
        Vec2 size{0};
        /// As a mesh's texture, it may not change.
        std::shared_ptr<const Image> image;
        Color tint;
    };

    /// Later shapes show only within it, until the next.
    struct Clip {
        Vec2 corner{0};
        Vec2 size{1e5F};
    };

    using Shape = std::variant<Line, Disc, Ring, Rectangle, Text, Picture, Clip>;
    std::vector<Shape> shapes;

    /// `overlay.add(Overlay::Disc{center, 2, white})`.
    void add(Shape shape) { shapes.push_back(std::move(shape)); }
};

}  // namespace enfilade
