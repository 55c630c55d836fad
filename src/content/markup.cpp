#include "content/markup.hpp"

#include <algorithm>
#include <cmath>
#include <format>

namespace enfilade {

std::string xml_escaped(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '&' || letter == '<' || letter == '>' || letter == '"' || letter == '\'') {
            escaped += std::format("&#{};", int{letter});
        } else {
            escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return escaped;
}

std::string svg_text(Vec2 at, std::string_view text, int size, std::string_view color, std::string_view more) {
    return std::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" fill="{}" stroke="none" {}>{}</text>)", at.x, at.y,
                       size, color, more, xml_escaped(text)) +
           '\n';
}

std::string svg_line(Vec2 from, Vec2 to, std::string_view color, std::string_view more) {
    return std::format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}" stroke="{}" {}/>)", from.x, from.y,
                       to.x, to.y, color, more) +
           '\n';
}

PlotAxis::PlotAxis(double least, double most, int marks) {
    const double rough = std::max(most - least, 0.01) / marks;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double share = rough / decade;
    step = decade * (share <= 1.001 ? 1 : share <= 2.001 ? 2 : share <= 5.001 ? 5 : 10);
    first = static_cast<int>(std::floor(least / step + 1e-4));
    last = static_cast<int>(std::ceil(most / step - 1e-4));
    if (first == last) {
        --first;
        ++last;
    }
}

}  // namespace enfilade
