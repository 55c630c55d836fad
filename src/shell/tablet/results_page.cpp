#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

void draw_ways_on(Desk& desk, const Area& area) {
    Widgets& widgets = desk.widgets;
    Campaign& campaign = desk.campaign;
    const Ending ending = campaign.debrief().sortie.ending;
    std::vector<std::pair<std::string, std::function<Result<>()>>> ways;
    if (campaign.session().has_checkpoint() && (ending == Ending::died || ending == Ending::lost)) {
        ways.emplace_back("Last checkpoint", [&campaign] { return campaign.return_to_checkpoint(); });
    }
    if (campaign.has_hub()) {
        ways.emplace_back("Return to the hub", [&campaign] {
            campaign.return_to_hub();
            return Result<>();
        });
    }
    ways.emplace_back("Deploy again", [&campaign] {
        campaign.redeploy();
        return Result<>();
    });
    Area room = area;
    const Area last = cut_right(room, 100, spacing);
    for (std::size_t i = 0; i < ways.size(); ++i) {
        if (widgets.button(column(room, i, ways.size(), spacing), ways[i].first,
                           i == 0 ? Widgets::Weight::primary : Widgets::Weight::plain)) {
            desk.attempt("There is no way back", ways[i].second);
        }
    }
    offer_quit(desk, last);
}

}  // namespace

void draw_results_page(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    const Debrief& debrief = desk.campaign.debrief();
    const Sortie& sortie = debrief.sortie;
    const Color color = sortie.ending == Ending::won       ? widgets.colors.good
                        : sortie.ending == Ending::aborted ? widgets.colors.warning
                                                           : widgets.colors.fault;
    draw_ways_on(desk, cut_bottom(area, button_height, spacing));
    Area side = cut_right(area, 0.38F * area.size.x, spacing);
    draw_score(widgets, widgets.plate(cut_bottom(side, 78, spacing)), sortie.score, 30);

    Area badge = widgets.plate(side);
    widgets.heading(badge, "Grade");
    const Pen advice{18, widgets.dim(), Font::plain, Align::center};
    const auto lines = static_cast<float>(widgets.canvas.wrap(debrief.next_grade, badge.size.x, advice).size());
    Area foot = cut_bottom(badge, std::min(21 * lines, badge.size.y / 2));
    widgets.canvas.paragraph(foot, debrief.next_grade, advice);
    const float radius = 0.46F * std::min(badge.size.x, badge.size.y);
    widgets.canvas.disc(badge.middle(), radius, color);
    widgets.canvas.disc(badge.middle(), radius - 5, widgets.colors.ground);
    widgets.canvas.disc(badge.middle(), radius - 11, mixed(widgets.colors.ground, color, 0.16F));
    const float fitted = 1.4F * radius / std::max(1.0F, widgets.canvas.width(sortie.grade, {1, color, Font::bold}));
    widgets.canvas.write(badge, sortie.grade, {fitted, color, Font::bold, Align::center});

    Area room = widgets.plate(area);
    const Result<DifficultyId> difficulty = desk.content().find<DifficultyId>(sortie.difficulty);
    widgets.heading(
        room, debrief.title,
        difficulty ? title_or_label(desk.content()[*difficulty].get<Difficulty>().title, desk.content()[*difficulty])
                   : "");
    widgets.canvas.write(cut_top(room, 50), capitals(ending_text(sortie.ending)), {42, color, Font::bold});
    widgets.canvas.paragraph(room, debrief.reason, {22, widgets.colors.text});
    cut_top(room, 6);
    draw_objectives(desk, room);
}

}  // namespace enfilade::ui
