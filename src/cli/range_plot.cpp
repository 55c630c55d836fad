#include <algorithm>
#include <cmath>
#include <format>

#include "cli/range_card.hpp"
#include "content/markup.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

constexpr std::string_view ink = "#1d2733";
constexpr std::string_view faint_ink = "#66727f";

struct Panel {
    std::string_view title;
    float CardRow::* value;
    std::string_view color;
    Vec2 corner;
    Vec2 size;
    /// A dashed level line.
    std::string_view guide_title;
    float guide = 0;
};

std::string svg_panel(const Panel& panel, std::span<const CardRow> curve, std::span<const CardRow> dots) {
    const auto [lowest, highest] = std::ranges::minmax(curve, {}, panel.value);
    const PlotAxis across(0, curve.back().range, panel.size.x > 400 ? 10 : 5);
    const PlotAxis up(std::min(lowest.*panel.value, 0.0F), std::max(highest.*panel.value, 0.0F),
                      panel.size.y > 200 ? 8 : 5);
    const auto place = [&](double range, double value) {
        return panel.corner + panel.size * Vec2(across.share_of(range), 1 - up.share_of(value));
    };
    const Vec2 width(panel.size.x, 0);
    constexpr std::string_view grid = "#e3e7ec";

    std::string svg = svg_text(panel.corner - Vec2(0, 12), panel.title, 14, ink, R"(font-weight="bold")");
    for (int mark = across.first; mark <= across.last; ++mark) {
        const Vec2 foot = place(mark * across.step, up.first * up.step);
        svg += svg_line(foot, {foot.x, panel.corner.y}, grid);
        svg += svg_text(foot + Vec2(0, 18), number_text(mark * across.step) + (mark == across.last ? " m" : ""), 11,
                        faint_ink, R"(text-anchor="middle")");
    }
    for (int mark = up.first; mark <= up.last; ++mark) {
        const Vec2 left = place(0, mark * up.step);
        svg += svg_line(left, left + width, grid);
        svg += svg_text(left + Vec2(-8, 4), number_text(mark * up.step), 11, faint_ink, R"(text-anchor="end")");
    }
    if (!panel.guide_title.empty() && up.share_of(panel.guide) <= 1) {
        const Vec2 left = place(0, panel.guide);
        svg += svg_line(left, left + width, faint_ink, R"(stroke-dasharray="5 4")");
        svg += svg_text(left + Vec2(4, -6), panel.guide_title, 11, faint_ink);
    }
    svg += std::format(R"(<polyline fill="none" stroke="{}" stroke-width="2.5" stroke-linejoin="round" points=")",
                       panel.color);
    for (const CardRow& row : curve) {
        const Vec2 point = place(row.range, row.*panel.value);
        svg += std::format("{:.1f},{:.1f} ", point.x, point.y);
    }
    svg += "\"/>\n";
    for (const CardRow& row : dots) {
        const Vec2 point = place(row.range, row.*panel.value);
        svg += std::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5" fill="{}" stroke="none"/>)", point.x, point.y,
                           panel.color) +
               '\n';
    }
    return svg;
}

}  // namespace

std::string card_svg(const RangeCard& card) {
    constexpr int pieces = 200;
    const float end = std::ranges::max(card.rows, {}, &CardRow::range).range;
    std::vector<float> ranges;
    for (int i = 0; i <= pieces; ++i) {
        ranges.push_back(end * (static_cast<float>(i) / pieces));
    }
    const std::vector<CardRow> curve = *range_card(card.projectile, card.setup, ranges);
    const std::span<const CardRow> dots = card.rows.size() <= 41 ? card.rows : std::span<const CardRow>();

    std::string svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="960" height="720" viewBox="0 0 960 720" font-family="DejaVu Sans, sans-serif">)"
        "\n<rect width=\"960\" height=\"720\" fill=\"#fbfcfd\" stroke=\"none\"/>\n";
    svg += svg_text({70, 44}, card.title, 22, ink, R"(font-weight="bold")");
    for (float y = 68; const std::string& note : card_notes(card)) {
        svg += svg_text({70, y}, note, 12, faint_ink);
        y += 17;
    }
    constexpr Vec2 small(235, 160);
    for (const Panel& panel : {
             Panel{"Drop (m)", &CardRow::drop, "#d9532c", {70, 150}, {845, 290}, "line of sight"},
             Panel{"Windage (m, to the right)", &CardRow::windage, "#2a7fc1", {70, 515}, small},
             Panel{"Speed (m/s)",
                   &CardRow::speed,
                   "#2f9468",
                   {375, 515},
                   small,
                   "Mach 1",
                   speed_of_sound(card.setup.air)},
             Panel{"Energy (J)", &CardRow::energy, "#8257b5", {680, 515}, small},
         }) {
        svg += svg_panel(panel, curve, dots);
    }
    return svg + "</svg>\n";
}

}  // namespace enfilade
