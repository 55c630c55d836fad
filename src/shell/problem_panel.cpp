#include "shell/problem_panel.hpp"

#include <algorithm>

namespace enfilade {

void draw_problem_panel(std::string_view title, std::span<const Problem> problems, glm::ivec2 pixels,
                        const ui::Measure& measure, Overlay& overlay) {
    // A line of a file may be megabytes long, and this is laid out in each frame.
    constexpr std::size_t most_bytes = 600;
    const float size = std::max(13.0F, static_cast<float>(pixels.y) / 36);
    const ui::Pen plain{size, {1, 1, 1}};
    const Area whole = ui::inset({{0, 0}, Vec2(pixels) * Vec2(1, 0.5F)}, Vec2(0.7F * size));
    Area area = whole;
    ui::Canvas canvas{measure};
    canvas.paragraph(area, title, {size, {1, 0.6F, 0.5F}, Font::bold});
    std::size_t shown = 0;
    for (; shown < problems.size() && (shown == 0 || area.size.y >= 4 * size); ++shown) {
        const Problem& problem = problems[shown];
        const Problem brief{problem.file, problem.line, problem.column, problem.message.substr(0, most_bytes)};
        ui::cut_top(area, 0.3F * size);
        canvas.paragraph(area, brief.file.empty() ? brief.message : to_string(brief), plain);
        if (std::string source = problem.source_line.substr(0, most_bytes); !source.empty() && area.size.y >= size) {
            std::ranges::replace(source, '\t', ' ');
            canvas.write(ui::inset(ui::cut_top(area, size), {size, 0}), source,
                         {0.9F * size, {0.75F, 0.75F, 0.75F}, Font::mono});
        }
    }
    float bottom = area.corner.y;
    if (shown < problems.size()) {
        canvas.write({area.corner, {area.size.x, 1.4F * size}},
                     "and " + std::to_string(problems.size() - shown) + " more", plain);
        bottom += 1.4F * size;
    }
    overlay.add(Overlay::Rectangle{{0, 0}, {pixels.x, bottom + whole.corner.y}, {0.16F, 0.02F, 0.02F, 0.93F}});
    std::ranges::move(canvas.drawing.shapes, std::back_inserter(overlay.shapes));
}

}  // namespace enfilade
