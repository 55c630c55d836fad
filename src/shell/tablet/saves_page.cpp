#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

void draw_slot_row(Widgets& widgets, const Area& row, const SaveSlot& slot) {
    Area words = inset(row, {12, 6});
    widgets.photo(cut_left(words, words.size.y * 16 / 9, 12), slot.picture);
    widgets.canvas.write(cut_top(words, 28), slot.name,
                         {22, slot.kind == SlotKind::named ? widgets.colors.text : widgets.colors.accent, Font::bold});
    widgets.canvas.write(words, slot.fault.empty() ? slot.place + " · " + date_text(slot.date) : "Cannot be loaded",
                         {17, slot.fault.empty() ? widgets.dim() : widgets.colors.fault});
}

void draw_slot(Desk& desk, Area area, const SaveSlot& slot) {
    Widgets& widgets = desk.widgets;
    const Area buttons = cut_bottom(area, button_height, spacing);
    const float height = std::min(area.size.x * 9 / 16, area.size.y - 90);
    widgets.photo(centred(cut_top(area, height, 8), {height * 16 / 9, height}), slot.picture);
    widgets.canvas.write(cut_top(area, 32), slot.name, {25, widgets.colors.text, Font::bold});
    widgets.canvas.paragraph(
        area,
        slot.fault.empty() ? slot.place + ", " + clock_text(slot.played) + " in\n" + date_text(slot.date) : slot.fault,
        {19, slot.fault.empty() ? widgets.dim() : widgets.colors.fault});
    if (widgets.button(column(buttons, 0, 2, spacing), "Load", Widgets::Weight::primary, slot.fault)) {
        desk.attempt("Not loaded", [&desk, slot] { return desk.campaign.load(slot); });
    }
    if (widgets.button(column(buttons, 1, 2, spacing), "Delete", Widgets::Weight::grave)) {
        desk.dialogs.emplace_back(Question{"Delete this save?", slot.name, "Delete it", [&desk, slot] {
                                               desk.attempt("Not deleted",
                                                            [&desk, slot] { return desk.campaign.erase(slot); });
                                           }});
    }
}

}  // namespace

void ask_to_save(Desk& desk) {
    // Every key writes while a name is given, so the player could neither flee nor pause.
    desk.tablet.pause();
    const Definition& level = desk.world().level();
    const auto use = [&desk](const std::string& name) -> Result<> {
        const auto save = [&desk, name] {
            desk.attempt("Not saved", [&desk, name] { return desk.campaign.save(name); });
        };
        if (std::ranges::any_of(desk.campaign.saves(), [&](const SaveSlot& slot) {
                return slot.kind == SlotKind::named && slot.name == name;
            })) {
            desk.dialogs.emplace_back(Question{"Replace the save of this name?", name, "Replace it", save});
        } else {
            save();
        }
        return {};
    };
    desk.dialogs.emplace_back(
        Naming{.title = "Name this save",
               .name = title_or_label(level.get<LevelInfo>().title, level) + " " + clock_text(desk.world().tick()),
               .use = use,
               .suggested = true});
}

void SavesPage::draw(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    const std::vector<SaveSlot>& slots = desk.campaign.saves();
    Area left = cut_left(area, 0.58F * area.size.x);
    Area top = cut_top(left, button_height, spacing);
    cut_right(top, 22);
    if (widgets.button(top, "New save", Widgets::Weight::plain, desk.campaign.may_save().error().message)) {
        ask_to_save(desk);
    }
    const auto chosen = [&] {
        const auto found = std::ranges::find(slots, chosen_, &SaveSlot::file);
        return found != slots.end() ? found : slots.begin();
    };
    widgets.list("saves", left, [&](Area& rows) {
        for (const SaveSlot& slot : slots) {
            const Area row = cut_top(rows, 64, 5);
            const Sensor::Reply reply = widgets.row("Slot " + slot.file.filename().string(), row, &slot == &*chosen());
            chosen_ = reply.chosen ? slot.file : chosen_;
            if (reply.pressed && !reply.held_at) {
                widgets.sensor.focus("Load");
            }
            if (row.end().y > left.corner.y && row.corner.y < left.end().y) {
                draw_slot_row(widgets, row, slot);
            }
        }
    });
    const Area room = widgets.plate(area);
    if (slots.empty()) {
        widgets.canvas.write(room, "No saves yet", {21, widgets.dim(), Font::plain, Align::center});
    } else {
        draw_slot(desk, room, *chosen());
    }
}

}  // namespace enfilade::ui
