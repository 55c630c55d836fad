#pragma once

#include "shell/ui/canvas.hpp"

namespace enfilade {

/// Gives a text with the names of the player's keys in place of its prompts.
using Prompts = std::function<std::string(std::string_view)>;

/// Text in which the names of keys stand on key caps, so that "{zero_up} and {zero_down}" is not read as words.
class Phrase {
public:
    Phrase() = default;
    /// As it is: braces are no prompts here.
    explicit Phrase(std::string_view text) { add(text); }
    Phrase(std::string_view text, const Prompts& prompts);

    void add(std::string_view text);
    void add_key(std::string_view name);

    /// Breaks it as `Canvas::wrap` does, but not within a key's name.
    [[nodiscard]] std::vector<Phrase> wrap(const ui::Canvas& canvas, float room, const ui::Pen& pen) const;
    [[nodiscard]] float width(const ui::Canvas& canvas, const ui::Pen& pen) const { return canvas.width(blank_, pen); }
    /// One row, from the middle of its left end. Caps take the pen's colour.
    void draw(ui::Canvas& canvas, Vec2 at, const ui::Pen& pen) const;

private:
    [[nodiscard]] Phrase part(std::size_t from, std::size_t size) const;

    // The three are of one length.
    std::string text_;
    /// What is measured and broken: it has no space within a cap.
    std::string blank_;
    std::vector<bool> on_cap_;
};

}  // namespace enfilade
