#include "shell/ui/canvas.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace enfilade::ui {
namespace {

Area cut(Area& area, int axis, bool from_the_start, float length, float gap) {
    Area strip = area;
    strip.size[axis] = length;
    if (from_the_start) {
        area.corner[axis] += length + gap;
    } else {
        strip.corner[axis] = area.end()[axis] - length;
    }
    area.size[axis] -= length + gap;
    return strip;
}

}  // namespace

Area cut_top(Area& area, float height, float gap) {
    return cut(area, 1, true, height, gap);
}

Area cut_bottom(Area& area, float height, float gap) {
    return cut(area, 1, false, height, gap);
}

Area cut_left(Area& area, float width, float gap) {
    return cut(area, 0, true, width, gap);
}

Area cut_right(Area& area, float width, float gap) {
    return cut(area, 0, false, width, gap);
}

Area inset(const Area& area, Vec2 margin) {
    return {area.corner + margin, area.size - 2.0F * margin};
}

Area centred(const Area& area, Vec2 size) {
    return {area.middle() - size / 2.0F, size};
}

Area column(const Area& area, std::size_t index, std::size_t count, float gap) {
    const float pitch = (area.size.x + gap) / static_cast<float>(count);
    return {area.corner + Vec2(pitch * static_cast<float>(index), 0), {pitch - gap, area.size.y}};
}

Color mixed(Color from, Color to, float share) {
    return {glm::mix(from.r, to.r, share), glm::mix(from.g, to.g, share), glm::mix(from.b, to.b, share),
            glm::mix(from.a, to.a, share)};
}

Area Canvas::snapped(const Area& area) const {
    const Vec2 corner = glm::round(area.corner * scale);
    return {corner, glm::max(glm::round(area.end() * scale) - corner, 1.0F)};
}

void Canvas::fill(const Area& area, Color color, float rounding) {
    if (area.size.x > 0 && area.size.y > 0) {
        const Area box = snapped(area);
        drawing.add(Overlay::Rectangle{box.corner, box.size, color, rounding * scale});
    }
}

void Canvas::outline(const Area& area, Color color, float width) {
    Area box = snapped(area);
    const float pixels = std::max(1.0F, std::round(width * scale));
    for (const auto side : {cut_top, cut_bottom, cut_left, cut_right}) {
        const Area edge = side(box, pixels, 0);
        drawing.add(Overlay::Rectangle{edge.corner, edge.size, color});
    }
}

void Canvas::line(Vec2 from, Vec2 to, Color color, float width) {
    drawing.add(Overlay::Line{from * scale, to * scale, width * scale, color});
}

void Canvas::disc(Vec2 middle, float radius, Color color) {
    drawing.add(Overlay::Disc{middle * scale, radius * scale, color});
}

void Canvas::picture(const Area& area, const std::shared_ptr<const Image>& image) {
    const Area box = snapped(area);
    drawing.add(Overlay::Picture{box.corner, box.size, image});
}

void Canvas::clip(const std::optional<Area>& area) {
    drawing.add(area ? Overlay::Clip{area->corner * scale, area->size * scale} : Overlay::Clip{});
}

std::size_t Canvas::fitting(std::string_view text, float room, const Pen& pen) const {
    // No letter is narrower than a tenth of a line, or longer than four bytes.
    if (static_cast<float>(text.size()) * pen.size < 40 * room && width(text, pen) <= room) {
        return text.size();
    }
    std::size_t size = 0;
    for (float used = 0; size < text.size();) {
        const std::string_view letter = first_letter(text.substr(size));
        used += width(letter, pen);
        if (used > room) {
            break;
        }
        size += letter.size();
    }
    return size;
}

void Canvas::write(const Area& area, std::string_view text, const Pen& pen) {
    std::string shown(text);
    std::ranges::replace(shown, '\n', ' ');
    constexpr float most_shrunk = 0.7F;
    const float room = area.size.x + 1;
    float size = pen.size;
    if (fitting(shown, room / most_shrunk, pen) == shown.size()) {
        const float wanted = width(shown, pen);
        size *= wanted > std::max(room, 0.0F) ? room / wanted : 1;
    } else {
        shown.resize(fitting(shown, area.size.x - width("…", pen), pen));
        shown += "…";
    }
    const float along = pen.align == Align::left ? 0 : pen.align == Align::center ? 0.5F : 1;
    const Vec2 place = glm::round((area.corner + area.size * Vec2(along, 0.5F)) * scale);
    drawing.add(Overlay::Text{std::move(shown), place, size * scale, pen.color, pen.align, pen.font});
}

std::vector<std::string> Canvas::wrap(std::string_view text, float room, const Pen& pen) const {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view rest = text.substr(0, text.find('\n'));
        std::size_t size = std::max(fitting(rest, room, pen), first_letter(rest).size());
        if (const std::size_t space = rest.rfind(' ', size); size < rest.size() && space != std::string_view::npos) {
            size = space;
        }
        lines.emplace_back(rest.substr(0, size));
        text.remove_prefix(size);
        text.remove_prefix(text.starts_with(' ') || text.starts_with('\n') ? 1 : 0);
    }
    return lines;
}

void Canvas::paragraph(Area& area, std::string_view text, const Pen& pen) {
    const float pitch = 1.12F * pen.size;
    const std::vector<std::string> lines = wrap(text, area.size.x, pen);
    for (std::size_t i = 0; i < lines.size() && area.size.y >= pitch; ++i) {
        const Area row = cut_top(area, pitch);
        write(row, i + 1 < lines.size() && area.size.y < pitch ? lines[i] + " " + lines[i + 1] : lines[i], pen);
    }
}

}  // namespace enfilade::ui
