#include "shell/view/crosshair.hpp"

#include "features/grabber/grabber.hpp"

namespace enfilade {
namespace {

constexpr Color light{1, 1, 1, 0.92F};
constexpr Color rim{0, 0, 0, 0.55F};

/// Draws about the centre of the picture, with a dark rim that shows against the sky.
struct Pen {
    const Lens& lens;
    Overlay& overlay;
    float opacity;

    [[nodiscard]] float width() const { return std::max(1.5F, 2 * lens.unit); }

    void dot() const {
        overlay.add(Overlay::Disc{lens.center, (1.3F * width()) + 1, faded(rim, opacity)});
        overlay.add(Overlay::Disc{lens.center, 1.3F * width(), faded(light, opacity)});
    }

    void circle(float radius) const {
        for (const auto& [half, color] : {std::pair((width() / 2) + 0.8F, rim), std::pair(width() / 2, light)}) {
            overlay.add(
                Overlay::Ring{lens.center, std::max(0.0F, radius - half), radius + half, faded(color, opacity)});
        }
    }

    /// Four of them, the first along `out`.
    void spokes(Vec2 out, float inner, float outer, Color color) const {
        for (int i = 0; i < 4; ++i, out = Vec2(-out.y, out.x)) {
            overlay.add(Overlay::Line{lens.center + out * (inner - 1), lens.center + out * (outer + 1), width() + 2,
                                      faded(rim, opacity)});
            overlay.add(
                Overlay::Line{lens.center + out * inner, lens.center + out * outer, width(), faded(color, opacity)});
        }
    }
};

void draw_prompt(const std::string& key, const std::string& prompt, const Lens& lens, float opacity, Overlay& overlay) {
    const float size = std::max(14.0F, 22 * lens.unit);
    const Vec2 at = lens.center - Vec2(0, 4 * size);
    const Vec2 cap(size * (0.7F + (0.55F * static_cast<float>(key.size()))), 1.25F * size);
    overlay.add(Overlay::Rectangle{at - cap / 2.0F - 1.0F, cap + 2.0F, faded(rim, opacity), 0.3F * size});
    overlay.add(Overlay::Rectangle{at - cap / 2.0F, cap, faded(light, opacity), 0.25F * size});
    overlay.add(Overlay::Text{key, at, size, {0.08F, 0.09F, 0.1F, opacity}, Align::center, Font::bold});
    overlay.add(Overlay::Text{.text = prompt,
                              .position = at + Vec2(0, 1.4F * size),
                              .size = size,
                              .color = faded({}, opacity),
                              .align = Align::center,
                              .font = Font::bold,
                              .outline = Color{0.03F, 0.04F, 0.05F, opacity}});
}

}  // namespace

void draw_crosshair(const World& world, const Moment& moment, const Lens& lens, const std::string& use_key,
                    float presence, Overlay& overlay) {
    const float opacity = (1 - glm::smoothstep(0.0F, 0.6F, moment.aim)) * (1 - (0.7F * moment.sprint));
    if (const Pen pen{lens, overlay, opacity * (moment.weapon ? moment.raised : 0.5F * presence)}; pen.opacity > 0) {
        const float radius = lens.offset(std::min(moment.spread, 80 * degree));
        switch (moment.weapon ? world.content()[moment.weapon].get<WeaponInfo>().crosshair : Crosshair::dot) {
            case Crosshair::none:
                break;
            case Crosshair::dot:
                pen.dot();
                break;
            case Crosshair::cross:
                pen.spokes({1, 0}, radius, radius + (9 * lens.unit), light);
                break;
            case Crosshair::circle:
                pen.circle(radius);
                break;
        }
    }
    if (moment.kill > 0) {
        const float inner = (17 - (8 * moment.kill * moment.kill)) * lens.unit;
        Pen{lens, overlay, std::min(1.0F, 2 * moment.kill)}.spokes(glm::normalize(Vec2(1)), inner,
                                                                   inner + (15 * lens.unit), {1, 0.2F, 0.15F});
    } else if (moment.hit > 0) {
        const float inner = (15 - (5 * moment.hit)) * lens.unit;
        Pen{lens, overlay, std::min(1.0F, 2 * moment.hit)}.spokes(glm::normalize(Vec2(1)), inner,
                                                                  inner + (8 * lens.unit), {1, 0.72F, 0.25F});
    }
    if (const auto* usable = world.find<Usable>(world.get<Stance>(moment.player).focus)) {
        draw_prompt(use_key, usable->prompt, lens, presence, overlay);
    } else if (const auto* grasp = world.find<Grasp>(moment.player);
               grasp != nullptr && world.exists(grasp->within_reach)) {
        draw_prompt(use_key, "Grab", lens, presence, overlay);
    }
}

}  // namespace enfilade
