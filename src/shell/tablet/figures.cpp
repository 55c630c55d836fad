#include "shell/tablet/pages.hpp"

namespace enfilade::ui {

void draw_figure(Widgets& widgets, Area area, std::string_view caption, std::string_view figure, float size) {
    widgets.canvas.write(cut_top(area, 20), capitals(caption), {15, widgets.dim(), Font::bold});
    widgets.canvas.write(cut_top(area, size + 4), figure, {size, widgets.colors.text, Font::bold});
}

void draw_score(Widgets& widgets, const Area& area, const Score& score, float size) {
    draw_figure(widgets, column(area, 0, 3, spacing), "Time", clock_text(score.ticks), size);
    draw_figure(widgets, column(area, 1, 3, spacing), "Accuracy", accuracy_text(score), size);
    draw_figure(widgets, column(area, 2, 3, spacing), "Losses", std::to_string(score.losses), size);
}

void draw_trace(Desk& desk, const Area& area, float seconds_shown) {
    const std::optional<Heartbeat> heart = heartbeat_of(desk.world(), desk.settings.shown);
    if (!heart) {
        return;
    }
    // Each sample keeps its place, as on a monitor, so that the peaks do not shimmer.
    constexpr double samples_a_second = 80;
    const auto count = static_cast<std::int64_t>(seconds_shown * samples_a_second);
    const auto newest = static_cast<std::int64_t>(desk.seconds * samples_a_second) + count;
    const auto point = [&](std::int64_t sample) {
        const float height =
            heart->health > 0 ? ecg_at(*heart->vitals, heart->vitality, static_cast<double>(sample) / samples_a_second)
                              : 0;
        const float along = static_cast<float>(sample % count) / static_cast<float>(count - 1);
        return area.corner + area.size * Vec2(along, 0.65F - (0.6F * height));
    };
    const float width = std::clamp(area.size.y / 40, 1.5F, 2.5F);
    for (std::int64_t age = count * 9 / 10; age > 0; --age) {
        if (const std::int64_t sample = newest - age; (sample + 1) % count != 0) {
            const float fade = static_cast<float>(age) / static_cast<float>(count);
            desk.widgets.canvas.line(point(sample), point(sample + 1),
                                     mixed(heart->color, desk.widgets.colors.ground, fade * fade), width);
        }
    }
    desk.widgets.canvas.disc(point(newest), 1.5F * width, mixed(heart->color, {}, 0.6F));
}

}  // namespace enfilade::ui
