#include <format>
#include <ranges>

#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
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

void draw_objectives(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    const Definition& level = desk.world().level();
    widgets.heading(area, "Objectives", title_or_label(level.get<LevelInfo>().title, level));
    widgets.list("objectives", {area.corner, area.size + Vec2(12, 0)}, [&](Area& rows) {
        const float top = rows.corner.y;
        for (const bool settled : {false, true}) {
            for (const Briefing::Entry& entry : desk.world().resource<Briefing>().entries | std::views::reverse) {
                if (entry.state != ObjectiveState::hidden && (entry.state != ObjectiveState::active) == settled) {
                    draw_objective(widgets, rows, entry);
                }
            }
        }
        if (rows.corner.y == top) {
            const AssignmentId assignment = desk.campaign.assignment();
            widgets.canvas.paragraph(rows,
                                     assignment ? desk.content()[assignment].get<Assignment>().objective : "None.",
                                     {21, widgets.colors.text});
        }
    });
}

void draw_stats(Desk& desk, Area area) {
    const auto* stats = desk.world().find<Stats>(find_player(desk.world()));
    std::size_t shown = 0;
    Area row;
    for (const auto& [id, stat] : stats != nullptr ? stats->all : StatMap()) {
        const auto& info = desk.content()[id].get<StatInfo>();
        if (info.role == StatRole::health || info.role == StatRole::speed || (shown % 2 == 0 && area.size.y < 30)) {
            continue;
        }
        row = shown % 2 == 0 ? cut_top(area, 30, 6) : row;
        Area cell = column(row, shown++ % 2, 2, 16);
        desk.widgets.bar(cut_bottom(cell, 5, 2), share_of(stat), info.color);
        desk.widgets.canvas.write(cut_right(cell, 54), std::format("{:.0f}", value_of(stat)),
                                  {18, desk.widgets.colors.text, Font::bold, Align::right});
        desk.widgets.canvas.write(cell, title_or_label(info.title, desk.content()[id]), {18, desk.widgets.dim()});
    }
}

void draw_vitals(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    widgets.heading(area, "Vitals");
    if (const std::optional<Heartbeat> heart = heartbeat_of(desk.world(), desk.settings.shown)) {
        Area figures = cut_top(area, 44, 4);
        constexpr std::array words{"FINE", "CAUTION", "DANGER"};
        widgets.canvas.write(figures,
                             heart->health > 0 ? words.at(static_cast<std::size_t>(heart->vitality)) : "NO PULSE",
                             {28, heart->color, Font::bold});
        widgets.canvas.write(figures, health_text(*heart), {46, heart->color, Font::bold, Align::right});
        const Area monitor = cut_top(area, std::max(area.size.y - 80, std::min(area.size.y, 70.0F)), 8);
        widgets.canvas.fill(monitor, widgets.colors.ground);
        for (const int axis : {0, 1}) {
            for (int i = 1; static_cast<float>(i) * 20 < monitor.size[axis]; ++i) {
                Area rule = monitor;
                rule.corner[axis] += static_cast<float>(i) * 20;
                rule.size[axis] = 1;
                widgets.canvas.fill(rule, widgets.shade(0.09F));
            }
        }
        draw_trace(desk, inset(monitor, {4, 4}), 3);
    }
    draw_stats(desk, area);
}

}  // namespace

void draw_status_page(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    const Area buttons = cut_bottom(area, button_height, spacing);
    if (desk.tablet.holds_the_world()) {
        if (widgets.button(column(buttons, 0, 4, spacing), "Resume", Widgets::Weight::primary)) {
            desk.tablet.stow();
        }
    } else if (widgets.button(column(buttons, 0, 4, spacing), "Pause", Widgets::Weight::primary)) {
        desk.tablet.pause();
    }
    if (widgets.button(column(buttons, 1, 4, spacing), "Save", Widgets::Weight::plain,
                       desk.campaign.may_save().error().message)) {
        ask_to_save(desk);
    }
    if (widgets.button(column(buttons, 2, 4, spacing), "Abort", Widgets::Weight::grave)) {
        desk.dialogs.emplace_back(Question{"Abort the operation?", "It ends here, and goes on your record as aborted.",
                                           "Abort now", [&desk] { desk.campaign.abort(); }});
    }
    offer_quit(desk, column(buttons, 3, 4, spacing));

    Area side = cut_right(area, 0.42F * area.size.x, spacing);
    draw_objectives(desk, widgets.plate(area));
    draw_score(widgets, widgets.plate(cut_bottom(side, 74, spacing)), desk.world().resource<Score>(), 26);
    draw_vitals(desk, widgets.plate(side));
}

}  // namespace enfilade::ui
