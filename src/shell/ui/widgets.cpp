#include "shell/ui/widgets.hpp"

#include <algorithm>
#include <array>

namespace enfilade::ui {

std::string capitals(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return result;
}

Color Widgets::color_of(Tone tone) const {
    return std::array{colors.text, colors.good, colors.warning, colors.fault}.at(static_cast<std::size_t>(tone));
}

Area Widgets::plate(const Area& area) {
    canvas.fill(area, shade(0.05F));
    canvas.outline(area, shade(0.17F));
    for (const Vec2 side : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        for (const Vec2 size : {Vec2(12, 2), Vec2(2, 12)}) {
            canvas.fill({area.corner + (area.size - size) * side, size}, shade(0.6F));
        }
    }
    return inset(area, {16, 12});
}

void Widgets::heading(Area& area, std::string_view text, std::string_view aside) {
    Area line = cut_top(area, 26, 6);
    canvas.fill(cut_bottom(line, 1), shade(0.3F));
    const Pen small{17, dim(), Font::plain, Align::right};
    canvas.write(cut_right(line, std::min(canvas.width(aside, small), 0.6F * line.size.x)), aside, small);
    canvas.write(line, capitals(text), {17, colors.accent, Font::bold});
}

void Widgets::tag(Area& area, std::string_view text, Color color) {
    const Pen pen{15, colors.ground, Font::bold, Align::center};
    const std::string word = capitals(text);
    Area box = cut_left(area, std::min(canvas.width(word, pen) + 16, area.size.x), spacing);
    box = centred(box, {box.size.x, 21});
    canvas.fill(box, color, 2);
    canvas.write(box, word, pen);
}

void Widgets::bar(const Area& area, float share, Color color) {
    canvas.fill(area, mixed(colors.ground, color, 0.2F));
    canvas.fill({area.corner, area.size * Vec2(std::clamp(share, 0.0F, 1.0F), 1)}, color);
}

void Widgets::photo(const Area& area, const std::shared_ptr<const Image>& image) {
    if (image) {
        canvas.picture(area, image);
    } else {
        canvas.fill(area, shade(0.08F));
        canvas.line(area.corner, area.end(), shade(0.2F));
        canvas.line({area.corner.x, area.end().y}, {area.end().x, area.corner.y}, shade(0.2F));
    }
    canvas.outline(area, shade(0.35F));
}

bool Widgets::button(const Area& area, const std::string& label, Weight weight, std::string_view hindrance) {
    const Sensor::Reply reply = sensor.offer(label, area);
    const bool able = hindrance.empty();
    const Color tone = !able ? dim() : weight == Weight::grave ? colors.fault : colors.accent;
    const float rest = able && weight == Weight::primary ? 0.3F : 0.09F;
    const bool lit = reply.focused && able;
    canvas.fill(area, mixed(colors.ground, tone, lit ? 1 : rest));
    canvas.outline(area, mixed(colors.ground, tone, reply.focused ? 1 : rest + 0.3F), reply.focused ? 2 : 1);
    const Color ink = lit ? colors.ground : able ? colors.text : mixed(colors.ground, dim(), 0.7F);
    canvas.write(inset(area, {4, 0}), capitals(label), {19, ink, Font::bold, Align::center});
    if (reply.focused && !able) {
        help = hindrance;
    }
    if (reply.pressed) {
        feel = able ? Feel::pressed : Feel::refused;
    }
    return reply.pressed && able;
}

Sensor::Reply Widgets::row(const std::string& name, const Area& area, bool selected, Sensor::Role role) {
    const Sensor::Reply reply = sensor.offer(name, area, role);
    canvas.fill(area, shade(reply.focused ? 0.25F : selected ? 0.18F : 0.09F));
    if (reply.focused) {
        canvas.outline(area, colors.accent);
    }
    if (selected) {
        canvas.fill({area.corner, {4, area.size.y}}, colors.accent);
    }
    note_change(reply.pressed);
    return reply;
}

bool Widgets::note_change(bool changed) {
    feel = changed ? Feel::pressed : feel;
    return changed;
}

Sensor::Reply Widgets::labelled(Area& area, const std::string& label) {
    const Sensor::Reply reply = row(label, area, false, Sensor::Role::dial);
    area = inset(area, {14, 0});
    canvas.write(cut_left(area, 0.42F * area.size.x), label, {21, colors.text});
    return reply;
}

bool Widgets::toggle(const Area& area, const std::string& label, bool& value) {
    Area room = area;
    const Sensor::Reply reply = labelled(room, label);
    const bool changed = note_change(reply.pressed || reply.step != 0);
    value = value != changed;
    const Area slot = centred(cut_right(room, 48, 12), {48, 22});
    canvas.fill(slot, shade(value ? 0.85F : 0.3F), 11);
    canvas.disc(slot.middle() + Vec2(value ? 13 : -13, 0), 8, value ? colors.ground : dim());
    canvas.write(room, value ? "On" : "Off", {20, value ? colors.accent : dim(), Font::bold, Align::right});
    return changed;
}

bool Widgets::chooser(const Area& area, const std::string& label, std::span<const std::string> options,
                      std::size_t& chosen) {
    Area room = area;
    const Sensor::Reply reply = labelled(room, label);
    const bool backward = reply.step < 0 || (reply.held_at && std::abs(reply.held_at->x - room.corner.x) < 50);
    const bool changed = note_change(reply.pressed || reply.step != 0) && !options.empty();
    if (changed) {
        chosen = (std::min(chosen, options.size() - (backward ? 0 : 1)) + (backward ? options.size() - 1 : 1)) %
                 options.size();
    }
    canvas.write(cut_left(room, 24), "◀", {18, shade(0.8F)});
    canvas.write(cut_right(room, 24), "▶", {18, shade(0.8F), Font::plain, Align::right});
    canvas.write(room, chosen < options.size() ? options[chosen] : "Your own",
                 {20, colors.accent, Font::bold, Align::center});
    return changed;
}

bool Widgets::slider(const Area& area, const std::string& label, const Scale& scale, double& value) {
    Area room = area;
    const Sensor::Reply reply = labelled(room, label);
    canvas.write(cut_right(room, 76, 14), scale.reading, {20, colors.accent, Font::bold, Align::right});
    const double span = scale.most - scale.least;
    double wanted = value + (reply.step * scale.step);
    const bool dragged = reply.held_at && reply.held_at->x > room.corner.x - 24 && reply.held_at->x < room.end().x + 24;
    if (dragged) {
        wanted = scale.least + (span * (reply.held_at->x - room.corner.x) / room.size.x);
    }
    wanted = std::clamp(std::round(wanted / scale.step) * scale.step, scale.least, scale.most);
    const bool changed = note_change((dragged || reply.step != 0) && std::abs(wanted - value) > scale.step / 100);
    value = changed ? wanted : value;
    const auto share = static_cast<float>((value - scale.least) / span);
    bar(centred(room, {room.size.x, 6}), share, colors.accent);
    canvas.fill({{room.corner.x + (share * room.size.x) - 4, room.middle().y - 11}, {8, 22}}, colors.text, 2);
    return changed;
}

bool Widgets::swatches(const Area& area, const std::string& label, std::span<const Color> palette, Color& value) {
    Area room = area;
    const Sensor::Reply reply = labelled(room, label);
    const Color before = value;
    canvas.disc(cut_right(room, 30, 14).middle(), 13, value);
    const auto count = std::ssize(palette);
    if (const int step = reply.pressed && !reply.held_at ? 1 : reply.step; step != 0) {
        value = palette[(std::ranges::find(palette, value) - palette.begin() + step + count) % count];
    }
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Area cell = column(room, i, palette.size(), 0);
        value = reply.held_at && cell.holds(*reply.held_at) ? palette[i] : value;
        canvas.fill(inset(cell, {2, palette[i] == value ? 6 : 13}), palette[i], 2);
    }
    return note_change(value != before);
}

bool Widgets::strip(const Area& area, const std::string& name, std::span<const std::string> options,
                    std::size_t& chosen) {
    const std::size_t before = chosen;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (sensor.offer(options[i], column(area, i, options.size(), 0), Sensor::Role::for_pointer).pressed) {
            chosen = i;
        }
    }
    const Sensor::Reply reply = row(name, area, false, Sensor::Role::dial);
    chosen = (chosen + options.size() + (reply.pressed ? 1 : reply.step)) % options.size();
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Area cell = inset(column(area, i, options.size(), 0), {3, 4});
        if (i == chosen) {
            canvas.fill(cell, shade(0.9F), 2);
        }
        canvas.write(cell, options[i], {18, i == chosen ? colors.ground : colors.text, Font::bold, Align::center});
    }
    return note_change(chosen != before);
}

void Widgets::list(const std::string& name, const Area& window, const std::function<void(Area&)>& fill) {
    Area rest = sensor.begin_list(name, window);
    canvas.clip(window);
    fill(rest);
    canvas.clip(std::nullopt);
    if (const std::optional<Area> thumb = sensor.end_list(rest)) {
        canvas.fill({{thumb->middle().x - 1, window.corner.y}, {2, window.size.y}}, shade(0.2F));
        canvas.fill(inset(*thumb, {4, 0}), shade(0.7F), 4);
    }
}

}  // namespace enfilade::ui
