#include "shell/title_card.hpp"

#include "shell/tablet/pages.hpp"
#include "shell/view/lens.hpp"

namespace enfilade {

void draw_title_card(const Content& content, AssignmentId assignment, float seconds, float opacity, glm::ivec2 pixels,
                     const ui::Measure& measure, Overlay& overlay) {
    constexpr float cleared = 0.8F;
    constexpr float gone = 5.5F;
    if (seconds >= gone || opacity <= 0) {
        return;
    }
    const Definition& definition = content[assignment];
    const AssignmentTypeId id = definition.get<Assignment>().type;
    const Color tint = id ? content[id].get<AssignmentType>().color : Color{};
    const std::string type =
        id ? ui::capitals(ui::title_or_label(content[id].get<AssignmentType>().title, content[id])) : "";
    const std::string title = ui::capitals(ui::title_or_label(definition.get<Assignment>().title, definition));

    ui::Canvas canvas{measure, Lens({}, pixels).unit};
    const Vec2 picture = Vec2(pixels) / canvas.scale;
    constexpr Color dark{0.02F, 0.03F, 0.04F};
    if (seconds < cleared) {
        // Dark, so that it is no flash.
        canvas.fill({{0, 0}, picture},
                    faded(ui::mixed(dark, tint, 0.3F), opacity * (1 - glm::smoothstep(0.0F, cleared, seconds))));
    }
    const float come = glm::smoothstep(0.4F, 1.0F, seconds);
    opacity *= come * (1 - glm::smoothstep(gone - 0.8F, gone, seconds));
    const ui::Pen large{54, faded({}, opacity), Font::bold};
    const ui::Pen small{20, faded(tint, opacity), Font::bold};
    const float words = std::min(std::max(canvas.width(title, large), canvas.width(type, small)), 0.36F * picture.x);
    Area card{{22 - (30 * (1 - come)), picture.y - 130}, {words + 48, 100}};
    canvas.fill(card, faded(dark, 0.72F * opacity));
    canvas.fill(ui::cut_left(card, 6), small.color);
    card = ui::inset(card, {20, 11});
    canvas.write(ui::cut_top(card, 24), type, small);
    canvas.write(card, title, large);
    std::ranges::move(canvas.drawing.shapes, std::back_inserter(overlay.shapes));
}

}  // namespace enfilade
