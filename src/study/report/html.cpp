#include <algorithm>
#include <format>

#include "content/markup.hpp"
#include "core/text.hpp"
#include "enfilade/core/random.hpp"
#include "study/report/report.hpp"

namespace enfilade {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Shoot/don't-shoot report</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2733; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2rem 0 0.5rem; font-size: 1.2rem; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.9rem; text-align: right; border-bottom: 1px solid #dfe4ea; }
th:first-child { text-align: left; padding-left: 0; }
tbody th { font-weight: normal; }
li { overflow-wrap: anywhere; }
.warnings { background: #fff4dc; border-left: 4px solid #e0a020; padding: 0.6rem 2rem; }
svg { width: 20rem; max-width: 100%; }
figure { margin: 1.5rem 0; }
figcaption { color: #66727f; }
</style></head><body>
<h1>Shoot/don't-shoot report</h1>
)";

/// Told apart with any kind of colour vision.
constexpr std::array<std::string_view, 6> level_colors{"#0072b2", "#d55e00", "#009e73",
                                                       "#cc79a7", "#e69f00", "#56b4e9"};
constexpr Vec2 plot_corner{52, 34};
constexpr Vec2 plot_size{256, 180};

PlotAxis axis_for(const Analysis& analysis, std::size_t measure) {
    std::vector<double> values;
    for (const auto& [level, group] : analysis.groups) {
        for (const auto& [participant, performance] : group.participants) {
            if (const std::optional<double> value = performance.values.at(measure)) {
                values.push_back(*value);
            }
        }
        if (const auto& interval = group.estimates.at(measure).interval) {
            values.insert(values.end(), interval->begin(), interval->end());
        }
    }
    return values.empty() ? PlotAxis(0, 1, 5) : PlotAxis(std::ranges::min(values), std::ranges::max(values), 5);
}

std::string shortened(std::string_view text, std::size_t most) {
    std::string kept;
    for (; !text.empty() && most > 0; --most, text.remove_prefix(first_letter(text).size())) {
        kept += first_letter(text);
    }
    return text.empty() ? kept : kept + "…";
}

/// A dot for each participant, beside the mean and its interval.
std::string plot_of(const Analysis& analysis, std::size_t measure) {
    const PlotAxis axis = axis_for(analysis, measure);
    const auto height_of = [&](double value) { return plot_corner.y + (plot_size.y * (1 - axis.share_of(value))); };
    std::string svg =
        std::format(R"(<svg viewBox="0 0 320 250" role="img" aria-label="{}">)", measures.at(measure).title) +
        svg_text({plot_corner.x, 18}, measures.at(measure).title, 14, "#1d2733", R"(font-weight="bold")");
    for (int mark = axis.first; mark <= axis.last; ++mark) {
        const float y = height_of(mark * axis.step);
        svg +=
            svg_line({plot_corner.x, y}, {plot_corner.x + plot_size.x, y}, "#dfe4ea") +
            svg_text({plot_corner.x - 6, y + 4}, number_text(mark * axis.step), 11, "#66727f", R"(text-anchor="end")");
    }
    const float lane = plot_size.x / static_cast<float>(analysis.groups.size());
    std::size_t index = 0;
    for (const auto& [level, group] : analysis.groups) {
        const std::string_view color = level_colors.at(index % level_colors.size());
        const float x = plot_corner.x + (lane * (static_cast<float>(index++) + 0.5F));
        for (const auto& [participant, performance] : group.participants) {
            if (const std::optional<double> value = performance.values.at(measure)) {
                svg += std::format(
                    R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.5" fill="{}" opacity="0.35"><title>{}</title></circle>)",
                    x - (lane * Random{}.fork(participant).between(0.05F, 0.32F)), height_of(*value), color,
                    xml_escaped(participant));
            }
        }
        const Estimate& estimate = group.estimates.at(measure);
        const float beside = x + (0.12F * lane);
        if (const auto& interval = estimate.interval) {
            svg += svg_line({beside, height_of((*interval)[0])}, {beside, height_of((*interval)[1])}, color,
                            R"(stroke-width="2.5")");
        }
        if (estimate.mean) {
            svg += std::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4.5" fill="{}"/>)", beside,
                               height_of(*estimate.mean), color);
        }
        svg +=
            svg_text({x, plot_corner.y + plot_size.y + 20}, shortened(level, std::max(1, static_cast<int>(lane / 8))),
                     12, "#1d2733", R"(text-anchor="middle")");
    }
    return svg + "</svg>\n";
}

std::string section_html(const ReportSection& section, bool warns) {
    std::string html = "<h2>" + xml_escaped(section.title) + "</h2>\n";
    for (const std::vector<std::string>& row : section.table) {
        const bool is_head = &row == &section.table.front();
        html += is_head ? "<table><thead><tr>" : "<tr>";
        for (const std::string& cell : row) {
            html += std::format("<{0}>{1}</{0}>", is_head || &cell == &row.front() ? "th" : "td", xml_escaped(cell));
        }
        html += is_head ? "</tr></thead><tbody>\n" : "</tr>\n";
    }
    if (!section.table.empty()) {
        return html + "</tbody></table>\n";
    }
    html += warns ? "<ul class=\"warnings\">\n" : "<ul>\n";
    for (const std::string& line : section.lines) {
        html += "<li>" + xml_escaped(line) + "</li>\n";
    }
    return html + "</ul>\n";
}

}  // namespace

std::string report_html(const TrialData& data, const Analysis& analysis) {
    std::string html(page_head);
    bool plotted = false;
    for (const ReportSection& section : report_sections(data, analysis)) {
        html += section_html(section, !plotted);
        if (section.table.empty() || std::exchange(plotted, true)) {
            continue;
        }
        html += "<figure>\n";
        for (std::size_t measure = 0; measure < measures.size(); ++measure) {
            html += plot_of(analysis, measure);
        }
        html +=
            "<figcaption>Each pale dot is a participant. Beside them are the mean and its 95% confidence "
            "interval.</figcaption></figure>\n";
    }
    return html + "</body></html>\n";
}

}  // namespace enfilade
