#include "shell/study/cards.hpp"

#include <format>

#include "shell/ui/widgets.hpp"

namespace enfilade {
namespace {

constexpr Color card_ground{0.06F, 0.07F, 0.08F, 0.94F};
constexpr Color card_ink{0.95F, 0.95F, 0.95F};
constexpr Color card_faint{0.68F, 0.71F, 0.74F};

void draw_answer_key(ui::Canvas& canvas, Area area, const std::string& key, std::string_view meaning) {
    const ui::Pen pen{28, card_ground, Font::bold, Align::center};
    const Area cap = ui::centred(ui::cut_top(area, 52, 4), {std::max(52.0F, canvas.width(key, pen) + 28), 52});
    canvas.fill(cap, card_ink, 8);
    canvas.write(cap, key, pen);
    canvas.write(area, meaning, {24, card_ink, Font::plain, Align::center});
}

}  // namespace

std::string instructions_for(const Enrolment& enrolment) {
    std::string text = enrolment.configuration.instructions;
    for (const auto& [mark, key] :
         {std::pair<std::string, std::string>("{shoot}", enrolment.shoot_key), {"{hold}", enrolment.hold_key}}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + key.size())) {
            text.replace(at, mark.size(), key);
        }
    }
    return text;
}

void draw_card(ui::Canvas& canvas, const Area& page, const StudyCard& card, const Enrolment& enrolment) {
    constexpr float width = 900;
    constexpr float margin = 36;
    const float rest = (2 * margin) + (card.keys ? 240.0F : 130.0F);
    ui::Pen pen{27, card_ink};
    std::vector<std::string> lines;
    // Long instructions are set smaller, and never cut short.
    for (bool fits = false; !fits;) {
        pen.size *= 0.96F;
        lines = canvas.wrap(card.text, width - (2 * margin), pen);
        fits = (static_cast<float>(lines.size()) * pen.size * 1.15F) + rest < page.size.y - 20 || pen.size < 6;
    }
    const Area plate = ui::centred(page, {width, (static_cast<float>(lines.size()) * pen.size * 1.15F) + rest});
    canvas.fill(plate, card_ground, 14);
    Area room = ui::inset(plate, Vec2(margin));
    canvas.write(ui::cut_top(room, 44, 22), card.title, {38, card_ink, Font::bold});
    for (const std::string& line : lines) {
        canvas.write(ui::cut_top(room, pen.size * 1.15F), line, pen);
    }
    canvas.write(ui::cut_bottom(room, 30, 18), card.prompt, {22, card_faint, Font::plain, Align::center});
    if (card.keys) {
        // Each key keeps its side, whichever answer it stands for.
        const bool swapped = enrolment.shoot_key != enrolment.configuration.keys.shoot;
        const Area both = ui::centred(ui::cut_bottom(room, 88), {480, 88});
        draw_answer_key(canvas, ui::column(both, swapped ? 0 : 1, 2, 20), enrolment.shoot_key, "Shoot");
        draw_answer_key(canvas, ui::column(both, swapped ? 1 : 0, 2, 20), enrolment.hold_key, "Don't shoot");
    }
}

void draw_feedback(ui::Canvas& canvas, const Area& page, TrialOutcome outcome, const StudyRun& run) {
    constexpr std::array words{"Right: armed", "Right: unarmed", "Wrong: unarmed", "Wrong: armed", "Too slow"};
    constexpr Color good{0.5F, 0.9F, 0.55F};
    constexpr Color bad{1, 0.5F, 0.42F};
    const bool right = outcome == TrialOutcome::hit || outcome == TrialOutcome::correct_rejection;
    const Area plate = ui::centred(page, {400, 130});
    canvas.fill(plate, card_ground, 14);
    Area room = ui::inset(plate, Vec2(20));
    canvas.write(ui::cut_top(room, 50), words.at(static_cast<std::size_t>(outcome)),
                 {38, right ? good : bad, Font::bold, Align::center});
    const int points = points_for(run.enrolment().configuration.payoffs, outcome);
    canvas.write(room, std::format("{:+} points · {} in all", points, run.points()),
                 {24, card_ink, Font::plain, Align::center});
}

void draw_fixation(ui::Canvas& canvas, const Area& page) {
    for (const auto& [color, grown] : {std::pair(Color{0, 0, 0}, 4.0F), {card_ink, 0.0F}}) {
        canvas.fill(ui::centred(page, Vec2(28, 4) + grown), color);
        canvas.fill(ui::centred(page, Vec2(4, 28) + grown), color);
    }
}

void draw_walking_hint(ui::Canvas& canvas, const Area& page, std::string_view way) {
    Area room = ui::inset(page, Vec2(24));
    const Area plate = ui::centred(ui::cut_bottom(room, 40), {860, 40});
    canvas.fill(plate, card_ground, 8);
    canvas.write(plate, std::format("{}, with W, A, S, D and the mouse, or the arrow keys", way),
                 {20, card_ink, Font::plain, Align::center});
}

void draw_photodiode_square(ui::Canvas& canvas, bool lit) {
    canvas.fill({{0, 0}, Vec2(64)}, lit ? Color{1, 1, 1} : Color{0, 0, 0});
}

}  // namespace enfilade
