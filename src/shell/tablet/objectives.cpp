#include "enfilade/features/logic/objectives.hpp"

#include <format>
#include <ranges>

#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

void draw_objective(Widgets& widgets, Area& rows, const Briefing::Entry& entry) {
    const bool active = entry.state == ObjectiveState::active;
    const bool done = entry.state == ObjectiveState::done;
    const Color color = active ? widgets.colors.warning : done ? widgets.colors.good : widgets.colors.fault;
    const Pen pen{21, active ? widgets.colors.text : widgets.dim()};
    const std::string count = entry.goal > 0 ? std::format("{} / {}", entry.count, entry.goal) : "";
    const Pen figures{21, color, Font::bold, Align::right};
    const float count_width = widgets.canvas.width(count, figures);
    const auto lines = widgets.canvas.wrap(entry.title, rows.size.x - 60 - count_width, pen).size();
    const bool has_bar = active && entry.goal > 0;
    const Area row = cut_top(rows, (24 * static_cast<float>(lines)) + (has_bar ? 26.0F : 16.0F), 4);
    widgets.row("Objective " + entry.name, row);
    Area words = inset(row, {10, 8});
    Area mark = cut_left(words, 28);
    widgets.canvas.write(cut_top(mark, 24), active ? "◆" : done ? "✓" : "✗", {21, color, Font::bold});
    if (has_bar) {
        widgets.bar(cut_bottom(words, 5, 5), static_cast<float>(entry.count) / static_cast<float>(entry.goal), color);
    }
    Area aside = cut_right(words, count_width, 12);
    widgets.canvas.write(cut_top(aside, 24), count, figures);
    widgets.canvas.paragraph(words, entry.title, pen);
}

}  // namespace

void draw_objectives(Desk& desk, const Area& area) {
    Widgets& widgets = desk.widgets;
    widgets.list("objectives", {area.corner, area.size + Vec2(12, 0)}, [&](Area& rows) {
        const float top = rows.corner.y;
        for (const bool settled : {false, true}) {
            for (const Briefing::Entry& entry : desk.world().resource<Briefing>().entries | std::views::reverse) {
                if (entry.state != ObjectiveState::hidden && (entry.state != ObjectiveState::active) == settled) {
                    draw_objective(widgets, rows, entry);
                }
            }
        }
        if (const AssignmentId assignment = desk.campaign.assignment(); assignment && rows.corner.y == top) {
            widgets.canvas.paragraph(rows, desk.content()[assignment].get<Assignment>().objective,
                                     {21, widgets.colors.text});
        }
    });
}

}  // namespace enfilade::ui
