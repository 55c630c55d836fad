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
        rows.push_back({does, keys, pad_name(binding.control) + (binding.control == next_zoom ? ", aiming" : "")});
    }
    return rows;
}

}  // namespace

void Notice::show(std::string text, float seconds) {
    text_ = std::move(text);
    seconds_left_ = seconds;
}

void Notice::draw(float seconds, glm::ivec2 pixels, Overlay& overlay) {
    seconds_left_ = std::max(0.0F, seconds_left_ - seconds);
    if (seconds_left_ > 0) {
        const float scale = scale_for(pixels);
        Color color = chalk;
        color.a = std::min(1.0F, seconds_left_ * 2);
        overlay.add(Overlay::Text{
            text_, {static_cast<float>(pixels.x) / 2, 44 * scale}, 21 * scale, color, Align::center, Font::bold, true});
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

void draw_death(bool on_gamepad, glm::ivec2 pixels, Overlay& overlay) {
    const Sheet sheet{pixels, overlay};
    const auto offer = [&](float y, std::string key, std::string does) {
        sheet.write(std::move(key), {-34, y}, 24, amber, Align::right, Font::bold);
        sheet.write(std::move(does), {-16, y}, 24, chalk, Align::left, Font::plain);
    };
    overlay.add(Overlay::Rectangle{
        sheet.at(-190, -105), Vec2(380, 200) * sheet.scale, {0.04F, 0.02F, 0.02F, 0.7F}, 10 * sheet.scale});
    sheet.write("You died", {0, -54}, 56, chalk, Align::center, Font::bold);
    overlay.add(Overlay::Line{sheet.at(-150, -14), sheet.at(150, -14), sheet.scale, amber});
    offer(20, on_gamepad ? pad_name(Control::reload) : key_name(Control::quick_load), "Quick-load");
    offer(56, on_gamepad ? pad_name(Control::restart) : key_name(Control::restart), "Start again");
}

}  // namespace enfilade
