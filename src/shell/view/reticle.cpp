#include "shell/view/reticle.hpp"

#include "core/text.hpp"

namespace enfilade {
namespace {

constexpr Color ink{0.02F, 0.02F, 0.03F};
constexpr Color halo{1, 1, 0.95F, 0.45F};
constexpr Color lit{1, 0.2F, 0.12F};
constexpr Color numeral{1, 0.96F, 0.86F};

/// Marks are counted in half mils, so that each step is a whole number.
constexpr float half_mil = 0.0005F;

/// The finest step that is a multiple of `finer` and leaves `room` pixels between marks.
int step_with_room(const Lens& lens, int finer, float room) {
    for (const int step : {1, 2, 4, 10, 20, 40, 100, 200}) {
        if (step % finer == 0 && lens.offset(static_cast<float>(step) * half_mil) >= room) {
            return step;
        }
    }
    return 400;
}

struct Etching {
    const Lens& lens;
    float numeral_size;
    std::vector<Overlay::Line> lines;
    std::vector<Vec2> dots;
    std::vector<Overlay::Text> numerals;

    [[nodiscard]] float at(int half_mils) const { return lens.offset(static_cast<float>(half_mils) * half_mil); }

    void line(Vec2 from, Vec2 to, float hairs = 1) {
        lines.push_back({lens.center + from, lens.center + to, hairs * lens.hair(), ink});
    }

    void number(int half_mils, Vec2 place, Align align) {
        numerals.push_back(
            {number_text(half_mils / 2.0), lens.center + place, numeral_size, numeral, align, Font::bold, true});
    }

    /// A row of the holdover tree: a dot at each step of wind, numbered at both ends.
    void branch(int drop, int step, float widest) {
        const float half_width = std::min((0.45F * at(drop)) + at(step), widest);
        float end = numeral_size / 2;
        for (int wind = step; at(wind) <= half_width; wind += step) {
            end = std::max(end, at(wind));
            dots.push_back(lens.center + Vec2(at(wind), at(drop)));
            dots.push_back(lens.center + Vec2(-at(wind), at(drop)));
        }
        number(drop, {end + (0.45F * numeral_size), at(drop)}, Align::left);
        number(drop, {-end - (0.45F * numeral_size), at(drop)}, Align::right);
    }

    /// Every halo lies under all the ink, so that crossing lines stay whole.
    void draw(float opacity, Overlay& overlay) {
        for (const auto& [color, margin] : {std::pair(halo, 1.8F * lens.hair()), std::pair(ink, 0.0F)}) {
            for (const Overlay::Line& stroke : lines) {
                overlay.add(Overlay::Line{stroke.from, stroke.to, stroke.width + margin, faded(color, opacity)});
            }
            for (const Vec2 dot : dots) {
                overlay.add(Overlay::Disc{dot, (1.15F * lens.hair()) + (margin / 2), faded(color, opacity)});
            }
        }
        for (Overlay::Text& text : numerals) {
            text.color.a = opacity;
            overlay.add(std::move(text));
        }
        overlay.add(Overlay::Disc{lens.center, 1.5F * lens.hair(), faded(lit, opacity)});
    }
};

}  // namespace

void draw_reticle(const Lens& lens, float radius, float opacity, Overlay& overlay) {
    Etching etching{lens, std::max(12.0F, 14 * lens.unit)};
    const int fine = step_with_room(lens, 1, 4.4F * lens.hair());
    const int numbered = step_with_room(lens, std::max(fine, 2), 1.45F * etching.numeral_size);
    const int whole = fine == 1 ? 2 : fine;
    const float tick = std::max(2.0F, 2.6F * lens.unit);
    const float reach = 0.74F * radius;
    for (const Vec2 out : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
        const Vec2 across(out.y, out.x);
        // Nobody holds far under a target, so the upper arm is short and leaves the view clear.
        const float length = out.y < 0 ? 0.35F * radius : reach;
        etching.line(out * (3 * lens.hair()), out * (out.y < 0 ? length : radius));
        if (out.y >= 0) {
            etching.line(out * (reach + (4 * tick)), out * radius, 5);
        }
        for (int mark = fine; mark <= 2000 && etching.at(mark) <= length; mark += fine) {
            const Vec2 place = out * etching.at(mark);
            const float half = tick * (mark % numbered == 0 ? 2.2F : (mark % whole == 0 ? 1.4F : 0.7F));
            etching.line(place - across * half, place + across * half);
            if (out.y > 0 && mark % numbered == 0) {
                etching.branch(mark, whole, 0.2F * radius);
            } else if (out.y == 0 && mark % (2 * numbered) == 0) {
                etching.number(mark, place - Vec2(0, half + (0.6F * etching.numeral_size)), Align::center);
            }
        }
    }
    etching.draw(opacity, overlay);
}

}  // namespace enfilade
