#include <ranges>

#include "features/portal/portal.hpp"
#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

/// The newest first.
std::vector<const Sortie*> sorties_at(const Desk& desk, AssignmentId assignment) {
    std::vector<const Sortie*> sorties;
    if (desk.campaign.profile()) {
        for (const Sortie& sortie : desk.campaign.profile()->history | std::views::reverse) {
            if (desk.content().index_of(AssignmentId::kind, sortie.assignment) == assignment.index) {
                sorties.push_back(&sortie);
            }
        }
    }
    return sorties;
}

AssignmentType type_at(const Desk& desk, const Assignment& assignment) {
    if (!assignment.type) {
        return {"Assignment", desk.widgets.colors.accent};
    }
    const Definition& type = desk.content()[assignment.type];
    return {title_or_label(type.get<AssignmentType>().title, type), type.get<AssignmentType>().color};
}

void draw_presence(Widgets& widgets, Area area, int presence) {
    constexpr int most = 5;
    const Color color = presence >= 4   ? widgets.colors.fault
                        : presence >= 2 ? widgets.colors.warning
                                        : widgets.colors.good;
    const Area pips = cut_bottom(area, 10, 2);
    for (int i = 0; i < most; ++i) {
        widgets.bar(column(pips, i, most, 4), i < presence ? 1 : 0, color);
    }
    constexpr std::array words{"None", "Slight", "Light", "Moderate", "Heavy", "Extreme"};
    const char* word = words.at(std::clamp(presence, 0, most));
    const Pen pen{19, color, Font::bold, Align::right};
    widgets.canvas.write(cut_right(area, widgets.canvas.width(word, pen), 6), word, pen);
    widgets.canvas.write(area, "HOSTILE PRESENCE", {15, widgets.dim(), Font::bold});
}

void draw_history(Widgets& widgets, Area area, std::span<const Sortie* const> sorties) {
    widgets.heading(area, "Grades", sorties.empty() ? "" : "newest first");
    if (sorties.empty()) {
        widgets.canvas.write(area, "Not yet attempted", {20, widgets.dim()});
    }
    for (std::size_t i = 0; i < sorties.size() && area.size.x >= 44; ++i) {
        const Sortie& sortie = *sorties[i];
        const Area chip = cut_left(area, 44, 6);
        const Color color = sortie.ending == Ending::won ? widgets.colors.good : widgets.colors.fault;
        if (widgets.sensor.offer("Grade " + std::to_string(i), chip).focused) {
            widgets.canvas.outline(inset(chip, {-2, -2}), widgets.colors.text, 2);
            widgets.help = date_text(sortie.date) + " · " + std::string(ending_text(sortie.ending)) + " · " +
                           clock_text(sortie.score.ticks) + " · accuracy " + accuracy_text(sortie.score) +
                           " · losses " + std::to_string(sortie.score.losses);
        }
        widgets.canvas.fill(chip, mixed(widgets.colors.ground, color, 0.2F));
        widgets.canvas.write(chip, sortie.grade, {26, color, Font::bold, Align::center});
    }
}

void draw_briefing(Desk& desk, Area area, AssignmentId id) {
    Widgets& widgets = desk.widgets;
    const Definition& definition = desk.content()[id];
    const auto& assignment = definition.get<Assignment>();
    Area foot = cut_bottom(area, 70, spacing);
    // With large text, the objective needs the room more than the picture and the heading do.
    const bool roomy = area.size.y > 260;
    Area head = cut_top(area, roomy ? std::min(0.28F * area.size.x, 0.5F * area.size.y) : 94, spacing);
    widgets.photo(cut_left(head, head.size.y * 16 / 9, 16), desk.thumbnail(id));
    widgets.canvas.write(cut_top(head, 32, 2), title_or_label(assignment.title, definition),
                         {31, widgets.colors.text, Font::bold});
    const AssignmentType type = type_at(desk, assignment);
    Area tags = cut_top(head, 24);
    widgets.tag(tags, type.title, type.color);
    draw_presence(widgets, cut_bottom(head, 34), assignment.presence);

    if (roomy) {
        widgets.heading(area, "Objective");
    }
    Pen pen{22, widgets.colors.text};
    while (pen.size > 15 &&
           static_cast<float>(widgets.canvas.wrap(assignment.objective, area.size.x - Sensor::bar_room, pen).size()) *
                   1.12F * pen.size >
               area.size.y) {
        pen.size -= 1;
    }
    widgets.list("objective of " + definition.name(), area,
                 [&](Area& rows) { widgets.canvas.paragraph(rows, assignment.objective, pen); });

    Area confirm = cut_right(foot, 0.36F * foot.size.x, 16);
    if (widgets.button(cut_bottom(confirm, 54), "Confirm", Widgets::Weight::primary)) {
        desk.orders.add(ArmPortal{id}, desk.content());
        desk.play(desk.device.sounds.confirm, Channel::notification);
        desk.tablet.stow();
    }
    draw_history(widgets, foot, sorties_at(desk, id));
}

}  // namespace

void AssignmentsPage::draw(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    const std::vector<AssignmentId> offered = desk.campaign.assignments();
    if (offered.empty()) {
        widgets.canvas.write(area, "There are no assignments.", {24, widgets.dim(), Font::plain, Align::center});
        return;
    }
    if (std::ranges::find(offered, chosen_) == offered.end()) {
        chosen_ = offered.front();
    }
    const std::optional<Armed> armed = armed_portal(desk.world());
    widgets.list("assignments", cut_left(area, 0.32F * area.size.x), [&](Area& rows) {
        for (const AssignmentId id : offered) {
            const Definition& definition = desk.content()[id];
            const auto& assignment = definition.get<Assignment>();
            const Area row = cut_top(rows, 66, 6);
            const Sensor::Reply reply = widgets.row("Assignment " + definition.name(), row, id == chosen_);
            chosen_ = reply.chosen ? id : chosen_;
            if (reply.pressed && !reply.held_at) {
                widgets.sensor.focus("Confirm");
            }
            Area words = inset(row, {16, 8});
            const std::vector<const Sortie*> sorties = sorties_at(desk, id);
            if (std::ranges::find(sorties, Ending::won, &Sortie::ending) != sorties.end()) {
                widgets.canvas.write(cut_right(words, 26), "✓", {28, widgets.colors.good, Font::bold, Align::right});
            }
            widgets.canvas.write(cut_top(words, 28), title_or_label(assignment.title, definition),
                                 {23, widgets.colors.text, Font::bold});
            const AssignmentType type = type_at(desk, assignment);
            widgets.canvas.write(words, armed && armed->assignment == id ? "PORTAL ARMED" : capitals(type.title),
                                 {16, type.color, Font::bold});
        }
    });
    draw_briefing(desk, widgets.plate(area), chosen_);
}

}  // namespace enfilade::ui
