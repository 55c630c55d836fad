#include <array>
#include <format>

#include "core/text.hpp"
#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

constexpr std::size_t most_letters = 40;
constexpr double listening_time = 6;

Area open_box(Widgets& widgets, const Area& screen, Vec2 size, std::string_view title) {
    Color veil = widgets.colors.ground;
    veil.a = 0.86F;
    widgets.canvas.fill(screen, veil);
    Area room = inset(widgets.plate(centred(screen, glm::min(size, screen.size - 16.0F))), {6, 2});
    widgets.canvas.write(cut_top(room, 34, 6), title, {27, widgets.colors.accent, Font::bold});
    return room;
}

bool draw_box(Desk& desk, const Question& question, const Area& screen) {
    Widgets& widgets = desk.widgets;
    const Pen pen{21, widgets.colors.text};
    const auto lines = static_cast<float>(widgets.canvas.wrap(question.text, 576, pen).size());
    Area room = open_box(widgets, screen, {620, 140 + (24 * lines)}, question.title);
    const Area buttons = cut_bottom(room, button_height, spacing);
    widgets.canvas.paragraph(room, question.text, pen);
    if (!question.deed) {
        return widgets.button(column(buttons, 1, 2, spacing), "OK") || widgets.sensor.take(Touch::Kind::back);
    }
    const bool declined = widgets.button(column(buttons, 0, 2, spacing), "Cancel");
    const bool agreed = widgets.button(column(buttons, 1, 2, spacing), question.answer, Widgets::Weight::grave);
    if (agreed) {
        desk.deeds.push_back(question.deed);
    }
    return declined || agreed || widgets.sensor.take(Touch::Kind::back);
}

void append(Naming& naming, std::string_view text) {
    // Space also skips the boot, and one too many must not wipe the suggestion.
    if (text == " " && (naming.suggested || naming.name.empty())) {
        return;
    }
    if (std::exchange(naming.suggested, false)) {
        naming.name.clear();
    }
    std::size_t letters = 0;
    for (std::string_view rest = naming.name; !rest.empty(); rest.remove_prefix(first_letter(rest).size())) {
        ++letters;
    }
    for (; !text.empty() && letters < most_letters; text.remove_prefix(first_letter(text).size()), ++letters) {
        naming.name += static_cast<unsigned char>(text.front()) < ' ' ? " " : first_letter(text);
    }
    naming.shifted = false;
    naming.fault.clear();
}

void erase_letter(Naming& naming) {
    naming.name.resize(std::exchange(naming.suggested, false) ? 0
                                                              : naming.name.size() - last_letter(naming.name).size());
}

void draw_keys(Widgets& widgets, Naming& naming, Area room) {
    constexpr std::size_t columns = 10;
    constexpr std::size_t rows = 4;
    constexpr std::array<std::string_view, 4> layouts{
        "abcdefghijklmnopqrstuvwxyz-.'!1234567890", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'!1234567890",
        "áàâäãåæçéèêëíìîïñóòôöõøúùûüýßšžł#%/_&?()", "ÁÀÂÄÃÅÆÇÉÈÊËÍÌÎÏÑÓÒÔÖÕØÚÙÛÜÝßŠŽŁ#%/_&?()"};
    std::string_view keys = layouts.at((naming.accents ? 2 : 0) + (naming.shifted ? 1 : 0));
    const float height = ((room.size.y + 4) / rows) - 4;
    for (std::size_t row = 0; row < rows; ++row) {
        const Area line = cut_top(room, height, 4);
        for (std::size_t place = 0; place < columns; ++place, keys.remove_prefix(first_letter(keys).size())) {
            const Area key = column(line, place, columns, 4);
            if (widgets.row(std::format("Key {}", (row * columns) + place), key).pressed) {
                append(naming, first_letter(keys));
            }
            widgets.canvas.write(key, first_letter(keys), {23, widgets.colors.text, Font::bold, Align::center});
        }
    }
}

void draw_name(Desk& desk, const Naming& naming, const Area& area) {
    Widgets& widgets = desk.widgets;
    widgets.canvas.fill(area, widgets.colors.ground);
    widgets.canvas.outline(area, widgets.shade(0.7F));
    const Area room = inset(area, {12, 0});
    const Pen pen{25, naming.suggested ? widgets.dim() : widgets.colors.text, Font::mono};
    widgets.canvas.write(room, naming.name, pen);
    if (desk.settings.shown.reduced_flashing || std::fmod(desk.seconds, 1.0) < 0.6) {
        const float along = naming.suggested ? -4 : std::min(widgets.canvas.width(naming.name, pen), room.size.x);
        widgets.canvas.fill({{room.corner.x + along + 1, room.middle().y - 13}, {2, 26}}, widgets.colors.accent);
    }
}

bool draw_box(Desk& desk, Naming& naming, const Area& screen) {
    Widgets& widgets = desk.widgets;
    Sensor& sensor = widgets.sensor;
    if (sensor.take(Touch::Kind::type)) {
        append(naming, sensor.touch().text);
        sensor.focus("Done");
    }
    if (sensor.take(Touch::Kind::erase)) {
        erase_letter(naming);
    }
    Area room = open_box(widgets, screen, {700, 400}, naming.title);
    Area field = cut_top(room, button_height, 4);
    const bool done = widgets.button(cut_right(field, 120, spacing), "Done", Widgets::Weight::primary);
    draw_name(desk, naming, field);
    widgets.canvas.write(cut_top(room, 24, 4), naming.fault, {18, widgets.colors.fault});
    const Area foot = cut_bottom(room, row_height, 8);
    draw_keys(widgets, naming, room);
    const std::size_t count = naming.may_cancel ? 5 : 4;
    naming.shifted = naming.shifted != widgets.button(column(foot, 0, count, 4), "Shift");
    naming.accents = naming.accents != widgets.button(column(foot, 1, count, 4), "Accents");
    if (widgets.button(column(foot, 2, count, 4), "Space")) {
        append(naming, " ");
    }
    if (widgets.button(column(foot, 3, count, 4), "Erase")) {
        erase_letter(naming);
    }
    if (naming.may_cancel && (widgets.button(column(foot, 4, count, 4), "Cancel") || sensor.take(Touch::Kind::back))) {
        return true;
    }
    if (done) {
        const std::string name(trimmed(naming.name));
        naming.fault = name.empty() ? "It needs a name" : naming.use(name).error().message;
        widgets.feel = naming.fault.empty() ? widgets.feel : Widgets::Feel::refused;
    }
    return done && naming.fault.empty();
}

bool draw_box(Desk& desk, const Listening& listening, const Area& screen) {
    Widgets& widgets = desk.widgets;
    Area room = open_box(widgets, screen, {560, 160}, title_of(listening.control));
    const double left = 1 - ((desk.seconds - listening.since) / listening_time);
    widgets.bar(cut_bottom(room, 6, spacing), static_cast<float>(left), widgets.colors.accent);
    widgets.canvas.paragraph(room,
                             listening.device == Device::gamepad
                                 ? "Press a button or pull a trigger.\nWait to leave it as it is."
                                 : "Press a key or a mouse button.\nEscape leaves it as it is.",
                             {21, widgets.colors.text});
    return left <= 0 || widgets.sensor.take(Touch::Kind::back);
}

}  // namespace

bool draw_dialog(Desk& desk, Dialog& dialog, const Area& screen) {
    return std::visit([&](auto& held) { return draw_box(desk, held, screen); }, dialog);
}

}  // namespace enfilade::ui
