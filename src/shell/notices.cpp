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

std::vector<std::array<std::string, 3>> control_rows(bool playing) {
    using enum Control;
    std::vector<std::array<std::string, 3>> rows{
        {"Move", key_name(Control::forward) + " " + key_name(left) + " " + key_name(back) + " " + key_name(right),
         "Left stick"},
        {"Look", "Mouse", "Right stick"}};
    rows.resize(playing ? rows.size() : 0);
    for (const Binding& binding : bindings().subspan(static_cast<std::size_t>(playing ? sprint : full_screen))) {
        std::string keys = key_name(binding.control);
        keys += binding.control == next_weapon ? ", 1 to 9, wheel" : "";
        keys += binding.control == next_zoom ? ", wheel" : "";
        rows.push_back({std::string(binding.does), keys, pad_name(binding.control)});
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

void draw_pause(std::string_view title, bool playing, glm::ivec2 pixels, Overlay& overlay) {
    const float scale = scale_for(pixels);
    const auto at = [&](float x, float y) { return Vec2(pixels) / 2.0F + Vec2(x, y) * scale; };
    const auto write = [&](std::string text, Vec2 position, float size, Color color, Align align, Font font) {
        overlay.add(Overlay::Text{std::move(text), position, size * scale, color, align, font});
    };
    auto rows = control_rows(playing);
    const float height = 106 + (24 * static_cast<float>(rows.size()));
    overlay.add(Overlay::Rectangle{{0, 0}, Vec2(pixels), {0.02F, 0.03F, 0.04F, 0.45F}});
    overlay.add(
        Overlay::Rectangle{at(-300, -295), Vec2(600, height) * scale, {0.05F, 0.07F, 0.08F, 0.88F}, 10 * scale});
    write(std::string(title), at(-260, -256), 32, amber, Align::left, Font::bold);
    write("Paused. Click to go on.", at(260, -252), 17, grey, Align::right, Font::plain);
    overlay.add(Overlay::Line{at(-260, -226), at(260, -226), scale, amber});
    float y = -200;
    for (auto& [does, keys, pad] : rows) {
        write(std::move(does), at(-260, y), 18, grey, Align::left, Font::plain);
        write(std::move(keys), at(-70, y), 18, chalk, Align::left, Font::bold);
        write(std::move(pad), at(260, y), 18, grey, Align::right, Font::plain);
        y += 24;
    }
}

}  // namespace enfilade
