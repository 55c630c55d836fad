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

std::vector<std::array<std::string, 3>> control_rows(bool playing, const Bindings& bindings) {
    std::vector<std::array<std::string, 3>> rows;
    for (auto i = static_cast<int>(playing ? Control::forward : Control::numbers); i < static_cast<int>(Control::count);
         ++i) {
        const auto control = static_cast<Control>(i);
        rows.push_back({std::string(title_of(control)), bindings.name_of(control, Device::keyboard),
                        bindings.name_of(control, Device::gamepad)});
    }
    return rows;
}

}  // namespace

void draw_pause(std::string_view title, bool playing, const Bindings& bindings, glm::ivec2 pixels, Overlay& overlay) {
    const Sheet sheet{pixels, overlay};
    auto rows = control_rows(playing, bindings);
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

void draw_another_try(const Setback& setback, const Bindings& bindings, Device device, glm::ivec2 pixels,
                      Overlay& overlay) {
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
    const auto offer = [&](Control control, std::string does) {
        sheet.write(bindings.name_of(control, device), {-34, y + 125}, 24, amber, Align::right, Font::bold);
        sheet.write(std::move(does), {-16, y + 125}, 24, chalk, Align::left, Font::plain);
        y += 36;
    };
    if (has_checkpoint) {
        offer(Control::use, "Last checkpoint");
    }
    offer(Control::quick_load, "Quick-load");
    offer(Control::jump, "Start again");
}

}  // namespace enfilade
