#pragma once

#include <string>
#include <string_view>

#include "enfilade/core/math.hpp"

/// What pages and plots are written with.
namespace enfilade {

/// Safe as the text of an element or of an attribute, in HTML and in XML.
[[nodiscard]] std::string xml_escaped(std::string_view text);

// `more` is further attributes, as they are.
[[nodiscard]] std::string svg_text(Vec2 at, std::string_view text, int size, std::string_view color,
                                   std::string_view more = "");
[[nodiscard]] std::string svg_line(Vec2 from, Vec2 to, std::string_view color, std::string_view more = "");

/// Covers a span of values with about `marks` round steps.
struct PlotAxis {
    PlotAxis(double least, double most, int marks);

    [[nodiscard]] float share_of(double value) const {
        return static_cast<float>((value / step - first) / (last - first));
    }

    double step = 1;
    int first = 0;
    int last = 1;
};

}  // namespace enfilade
