#include "shell/profile_panel.hpp"

#include <algorithm>
#include <format>

#include "enfilade/core/ticks.hpp"

namespace enfilade {

void draw_profile_panel(const Profiler& profiler, float frame_seconds, const Renderer::Statistics& drawn,
                        glm::ivec2 pixels, Overlay& overlay) {
    const float size = std::max(13.0F, static_cast<float>(pixels.y) / 45);
    const float width = 22 * size;
    Vec2 at(static_cast<float>(pixels.x) - width - size, 1.5F * size);
    overlay.add(Overlay::Rectangle{
        at - Vec2(0.5F, 1) * size, {width + size, (phase_count + 5) * size}, {0.02F, 0.03F, 0.04F, 0.8F}, size / 4});
    const auto write = [&](std::string text) {
        overlay.add(Overlay::Text{std::move(text), at, size, {1, 1, 1}, Align::left, Font::mono});
        at.y += size;
    };
    const auto add_row = [&](std::string_view name, const Profiler::Cost& cost) {
        const auto add_bar = [&](double seconds, Color color) {
            const float share = std::min(static_cast<float>(seconds) / tick_seconds, 1.0F);
            overlay.add(Overlay::Rectangle{at + Vec2(14, -0.3F) * size, Vec2(8 * share, 0.6F) * size, color});
        };
        add_bar(tick_seconds, {1, 1, 1, 0.12F});
        add_bar(cost.worst, {1, 1, 1, 0.25F});
        add_bar(cost.mean, cost.mean > tick_seconds ? Color{1, 0.4F, 0.35F} : Color{0.4F, 0.87F, 0.55F});
        write(std::format("{:11}{:7.2f}{:7.2f}", name, cost.mean * 1000, cost.worst * 1000));
    };
    write(std::format("frame {:.1f} ms, {:.1f} a second", frame_seconds * 1000, 1 / std::max(frame_seconds, 1e-4F)));
    write(std::format("{} draw calls, {} triangles", drawn.draw_calls, drawn.triangles));
    write(std::format("{:11}{:>7}{:>7}   of {:.1f}", "ms", "mean", "worst", tick_seconds * 1000));
    for (std::size_t i = 0; i < phase_count; ++i) {
        const Profiler::Cost phase = profiler.phase(static_cast<Phase>(i));
        add_row(phase.name, phase);
    }
    add_row("tick", profiler.whole());
}

}  // namespace enfilade
