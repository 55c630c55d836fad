#include <format>

#include "features/trials/trials.hpp"
#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

void draw_latest(Widgets& widgets, Area area, const SaveSlot& slot) {
    widgets.heading(area, "Last save", date_text(slot.date));
    const Area words = cut_bottom(area, 28, 6);
    const float height = std::min(area.size.y, area.size.x * 9 / 16);
    widgets.photo(centred(area, {height * 16 / 9, height}), slot.picture);
    widgets.canvas.write(words, slot.name + " · " + slot.place + " · " + clock_text(slot.played),
                         {20, widgets.colors.text, Font::plain, Align::center});
}

void draw_standing(Desk& desk, Area area) {
    const std::span<const Sortie> history =
        desk.campaign.profile() ? desk.campaign.profile()->history : std::span<const Sortie>();
    const std::vector<AssignmentId> offered = desk.campaign.assignments();
    const auto complete = std::ranges::count_if(offered, [&](AssignmentId assignment) {
        return std::ranges::any_of(history, [&](const Sortie& sortie) {
            return sortie.ending == Ending::won &&
                   desk.content().index_of(AssignmentId::kind, sortie.assignment) == assignment.index;
        });
    });
    Tick ticks = 0;
    for (const Sortie& sortie : history) {
        ticks += std::min<Tick>(sortie.score.ticks, to_ticks(1e6F));
    }
    desk.widgets.heading(area, "Service record");
    draw_figure(desk.widgets, column(area, 0, 3, spacing), "Complete",
                std::format("{} of {}", complete, offered.size()));
    draw_figure(desk.widgets, column(area, 1, 3, spacing), "Deployments", std::to_string(history.size()));
    draw_figure(desk.widgets, column(area, 2, 3, spacing), "In the field", clock_text(ticks));
}

}  // namespace

void offer_quit(Desk& desk, const Area& area) {
    if (!desk.widgets.button(area, "Quit")) {
        return;
    }
    if (desk.tablet.whereabouts() == Whereabouts::operation) {
        desk.dialogs.emplace_back(Question{"Quit the game?", "What you have done since your last save is not kept.",
                                           "Quit now", [&desk] { desk.quits = true; }});
    } else {
        desk.quits = true;
    }
}

void draw_menu_page(Desk& desk, Area area) {
    using enum Widgets::Weight;
    Widgets& widgets = desk.widgets;
    Area menu = cut_left(area, 0.34F * area.size.x, 18);
    const std::optional<SaveSlot> latest = desk.campaign.latest();
    const float height = std::min(58.0F, ((menu.size.y + spacing) / 7) - spacing);
    if (latest && widgets.button(cut_top(menu, height, spacing), "Continue", primary)) {
        desk.attempt("Not loaded", [&desk, latest] { return desk.campaign.load(*latest); });
    }
    for (const auto& [label, page] : {std::pair{"Take an assignment", TabletPage::assignments},
                                      {"Load a save", TabletPage::saves},
                                      {"Change settings", TabletPage::settings}}) {
        if (widgets.button(cut_top(menu, height, spacing), label,
                           !latest && page == TabletPage::assignments ? primary : plain)) {
            desk.tablet.turn_to(page);
        }
    }
    if (desk.tablet.whereabouts() != Whereabouts::operation && !desk.content().all(StudyId::kind).empty() &&
        widgets.button(cut_top(menu, height, spacing), "Run a study")) {
        desk.opens_study = true;
    }
    if (widgets.button(cut_top(menu, height, spacing), "Stow the tablet")) {
        desk.tablet.stow();
    }
    offer_quit(desk, cut_bottom(menu, height));

    draw_standing(desk, widgets.plate(cut_bottom(area, 112, spacing)));
    Area room = widgets.plate(area);
    if (latest) {
        draw_latest(widgets, room, *latest);
        return;
    }
    const std::string name = desk.campaign.profile() ? desk.campaign.profile()->name : "";
    widgets.heading(room, "Orders");
    cut_top(room, spacing);
    widgets.canvas.paragraph(room, name.empty() ? "Welcome." : "Welcome, " + name + ".",
                             {32, widgets.colors.text, Font::bold});
    cut_top(room, spacing);
    widgets.canvas.paragraph(room,
                             "Take an assignment to arm the portal, then walk through it.\n\n"
                             "The world runs on while you read this tablet, unless you pause.",
                             {22, widgets.dim()});
}

}  // namespace enfilade::ui
