#include "shell/notices.hpp"

#include <algorithm>
#include <array>

#include "shell/bindings.hpp"

namespace enfilade {
namespace {

constexpr Color amber{1, 0.76F, 0.32F};
constexpr Color chalk{0.93F, 0.94F, 0.92F};
constexpr Color grey{0.62F, 0.66F, 0.68F};

/// Layouts are made for 1280 by 720.
float scale_for(glm::ivec2 pixels) {
    return std::min(static_cast<float>(pixels.x) / 1280, static_cast<float>(pixels.y) / 720);
}

/// Places are from the middle of the picture, in the layout's units.
struct Sheet {
    glm::ivec2 pixels;
    Overlay& overlay;
    float scale = scale_for(pixels);

    [[nodiscard]] Vec2 at(float x, float y) const { return Vec2(pixels) / 2.0F + Vec2(x, y) * scale; }
    void write(std::string text, Vec2 place, float size, Color color, Align align, Font font) const {
        overlay.add(Overlay::Text{std::move(text), at(place.x, place.y), size * scale, color, align, font});
    }
};

std::vector<std::array<std::string, 3>> control_rows(bool playing, Shown shown) {
    using enum Control;
    std::vector<std::array<std::string, 3>> rows{
        {"Move", key_name(Control::forward) + " " + key_name(left) + " " + key_name(back) + " " + key_name(right),
         "Left stick"},
        {"Look", "Mouse", "Right stick"}};
    rows.resize(playing ? rows.size() : 0);
    for (const Binding& binding : bindings().subspan(static_cast<std::size_t>(playing ? sprint : numbers))) {
        std::string keys = key_name(binding.control);
        keys += binding.control == next_weapon ? ", 1 to 9, wheel" : "";
        keys += binding.control == next_zoom ? ", wheel" : "";
        std::string does(binding.does);
        if (binding.control == numbers || binding.control == gore) {
            does += (binding.control == gore ? shown.gore : shown.numbers) ? ": on" : ": off";
        }
        rows.push_back({does, keys, pad_name(binding.control) + (pad_needs_sights(binding.control) ? ", aiming" : "")});
    }
    return rows;
}

}  // namespace

void Notice::show(std::string text, float seconds) {
    constexpr std::size_t most_lines = 4;
    std::erase_if(lines_, [&](const Line& line) { return line.text == text; });
    if (lines_.size() == most_lines) {
        lines_.erase(lines_.begin());
    }
    lines_.push_back({std::move(text), seconds});
}

void Notice::draw(float seconds, glm::ivec2 pixels, Overlay& overlay) {
    std::erase_if(lines_, [&](const Line& line) { return line.seconds_left <= seconds; });
    const float scale = scale_for(pixels);
    Vec2 place(static_cast<float>(pixels.x) / 2, 44 * scale);
    for (Line& line : lines_) {
        line.seconds_left -= seconds;
        Color color = chalk;
        color.a = std::min(1.0F, line.seconds_left * 2);
        overlay.add(Overlay::Text{line.text, place, 21 * scale, color, Align::center, Font::bold, true});
        place.y += 28 * scale;
    }
}

void draw_pause(std::string_view title, bool playing, Shown shown, glm::ivec2 pixels, Overlay& overlay) {
    const Sheet sheet{pixels, overlay};
    auto rows = control_rows(playing, shown);
    const std::size_t columns = playing ? 2 : 1;
    const std::size_t per_column = (rows.size() + columns - 1) / columns;
    constexpr float column_width = 600;
    const float half = (column_width * static_cast<float>(columns) / 2) - 35;
    const float height = 106 + (26 * static_cast<float>(per_column));
    const float top = -height / 2;
    overlay.add(Overlay::Rectangle{{0, 0}, Vec2(pixels), {0.02F, 0.03F, 0.04F, 0.45F}});
    overlay.add(Overlay::Rectangle{sheet.at(-half - 40, top),
                                   Vec2((2 * half) + 80, height) * sheet.scale,
                                   {0.05F, 0.07F, 0.08F, 0.88F},
                                   10 * sheet.scale});
    sheet.write(std::string(title), {-half, top + 39}, 32, amber, Align::left, Font::bold);
    sheet.write("Paused. Click to go on.", {half, top + 43}, 17, grey, Align::right, Font::plain);
    overlay.add(Overlay::Line{sheet.at(-half, top + 69), sheet.at(half, top + 69), sheet.scale, amber});
    for (std::size_t i = 0; i < rows.size(); ++i) {
        auto& [does, keys, pad] = rows[i];
        const Vec2 at = Vec2(-half, top + 95) + Vec2(i / per_column, i % per_column) * Vec2(column_width, 26);
        sheet.write(std::move(does), at, 18, grey, Align::left, Font::plain);
        sheet.write(std::move(keys), at + Vec2(205, 0), 18, chalk, Align::left, Font::bold);
        sheet.write(std::move(pad), at + Vec2(column_width - 70, 0), 18, grey, Align::right, Font::plain);
    }
}

void draw_another_try(const Setback& setback, bool on_gamepad, glm::ivec2 pixels, Overlay& overlay) {
    const Sheet sheet{pixels, overlay};
    const auto& [heading, reason, has_checkpoint] = setback;
    // Letters are about half as wide as they are tall.
    const float half = std::max(
        {190.0F, 40 + (14 * static_cast<float>(heading.size())), 40 + (5.5F * static_cast<float>(reason.size()))});
    const float height = 200.0F + (reason.empty() ? 0.0F : 36.0F) + (has_checkpoint ? 36.0F : 0.0F);
    float y = -5 - (height / 2);
    overlay.add(Overlay::Rectangle{
        sheet.at(-half, y), Vec2(2 * half, height) * sheet.scale, {0.04F, 0.02F, 0.02F, 0.7F}, 10 * sheet.scale});
    sheet.write(heading, {0, y + 51}, 56, chalk, Align::center, Font::bold);
    if (!reason.empty()) {
        sheet.write(reason, {0, y + 98}, 22, chalk, Align::center, Font::plain);
        y += 36;
    }
    overlay.add(Overlay::Line{sheet.at(40 - half, y + 91), sheet.at(half - 40, y + 91), sheet.scale, amber});
    const auto offer = [&](Control key, Control pad, std::string does) {
        sheet.write(on_gamepad ? pad_name(pad) : key_name(key), {-34, y + 125}, 24, amber, Align::right, Font::bold);
        sheet.write(std::move(does), {-16, y + 125}, 24, chalk, Align::left, Font::plain);
        y += 36;
    };
    if (has_checkpoint) {
        offer(Control::checkpoint, Control::checkpoint, "Last checkpoint");
    }
    offer(Control::quick_load, Control::reload, "Quick-load");
    offer(Control::restart, Control::restart, "Start again");
}

}  // namespace enfilade
