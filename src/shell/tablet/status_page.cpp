#include <format>

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

/// Those that spawners have made, and that attack the player.
std::ptrdiff_t hostiles_in(const World& world) {
    const EntityId player = find_player(world);
    std::ptrdiff_t count = 0;
    for (const auto [entity, spawned] : world.each<Spawned>()) {
        count += !is_dead(world, entity) && attitude_of(world, entity, player) == Attitude::attack ? 1 : 0;
    }
    return count;
}

void draw_progress(Desk& desk, Area area) {
    const Definition& level = desk.world().level();
    desk.widgets.heading(area, "Objectives", title_or_label(level.get<LevelInfo>().title, level));
    const Area foot = cut_bottom(area, 50, spacing);
    draw_figure(desk.widgets, column(foot, 0, 2, 4), "Hostiles at large", std::to_string(hostiles_in(desk.world())),
                26);
    draw_figure(desk.widgets, column(foot, 1, 2, 4), "Your kills", std::to_string(desk.world().resource<Score>().kills),
                26);
    draw_objectives(desk, area);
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
        widgets.canvas.write(figures, std::to_string(whole_health(*heart)),
                             {46, heart->color, Font::bold, Align::right});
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
    draw_progress(desk, widgets.plate(area));
    draw_score(widgets, widgets.plate(cut_bottom(side, 74, spacing)), desk.world().resource<Score>(), 26);
    draw_vitals(desk, widgets.plate(side));
}

}  // namespace enfilade::ui
