#include "shell/phrase.hpp"

#include <algorithm>

namespace enfilade {

Phrase::Phrase(std::string_view text, const Prompts& prompts) {
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const std::size_t open = std::min(text.rfind('{', close), close);
        const std::string_view prompt = text.substr(open, close + 1 - open);
        const std::string name = prompts(prompt);
        add(text.substr(0, open));
        name == prompt ? add(name) : add_key(name);
        text.remove_prefix(close + 1);
    }
    add(text);
}

void Phrase::add(std::string_view text) {
    text_ += text;
    blank_ += text;
    on_cap_.resize(text_.size(), false);
}

void Phrase::add_key(std::string_view name) {
    std::string padded = " " + std::string(name) + " ";
    text_ += padded;
    // A full stop is about as wide as a space.
    std::ranges::replace(padded, ' ', '.');
    blank_ += padded;
    on_cap_.resize(text_.size(), true);
}

Phrase Phrase::part(std::size_t from, std::size_t size) const {
    Phrase part;
    part.text_ = text_.substr(from, size);
    part.blank_ = blank_.substr(from, size);
    const auto first = on_cap_.begin() + static_cast<std::ptrdiff_t>(from);
    part.on_cap_.assign(first, first + std::ssize(part.text_));
    return part;
}

std::vector<Phrase> Phrase::wrap(const ui::Canvas& canvas, float room, const ui::Pen& pen) const {
    std::vector<Phrase> rows;
    std::size_t from = 0;
    for (const std::string& row : canvas.wrap(blank_, room, pen)) {
        from = blank_.find(row, from);
        rows.push_back(part(from, row.size()));
        from += row.size();
    }
    return rows;
}

void Phrase::draw(ui::Canvas& canvas, Vec2 at, const ui::Pen& pen) const {
    for (auto first = on_cap_.begin(); first != on_cap_.end();) {
        const auto last = std::find(first, on_cap_.end(), !*first);
        const Phrase run = part(first - on_cap_.begin(), last - first);
        const float wide = run.width(canvas, pen);
        if (*first) {
            canvas.fill({at - Vec2(0, 0.51F * pen.size), {wide, 1.02F * pen.size}}, pen.color, 0.22F * pen.size);
            const std::size_t lead = std::min(run.text_.find_first_not_of(' '), run.text_.size());
            canvas.drawing.add(Overlay::Text{run.text_.substr(lead, run.text_.find_last_not_of(' ') + 1 - lead),
                                             (at + Vec2(wide / 2, 0)) * canvas.scale,
                                             0.92F * pen.size * canvas.scale,
                                             {0.05F, 0.06F, 0.07F, pen.color.a},
                                             Align::center,
                                             Font::bold});
        } else {
            canvas.drawing.add(
                Overlay::Text{run.text_, at * canvas.scale, pen.size * canvas.scale, pen.color, Align::left, pen.font});
        }
        at.x += wide;
        first = last;
    }
}

}  // namespace enfilade
