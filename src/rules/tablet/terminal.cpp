#include "enfilade/rules/tablet/terminal.hpp"

#include <array>

#include "core/text.hpp"
#include "enfilade/core/random.hpp"

namespace enfilade {

std::vector<Choice> choices_of(Tone /*tone*/) {
    return {{"plain", "Ordinary."}, {"good", "All is well."}, {"warning", "Not quite."}, {"fault", "Broken."}};
}

void TerminalLine::describe(Fields<TerminalLine>& fields) {
    fields.call("line", "One line that a terminal types.");
    fields.add("text", &TerminalLine::text, "What it types.").shorthand();
    fields.add("delay", &TerminalLine::delay, "Before its first letter.").unit(Quantity::time).range(0, 60);
    fields.add("letter_time", &TerminalLine::letter_time, "For each letter.").unit(Quantity::time).range(0, 5);
    fields.add("result", &TerminalLine::result, "Appears at the line's right end, all at once.");
    fields.add("result_delay", &TerminalLine::result_delay, "From the last letter to the result.")
        .unit(Quantity::time)
        .range(0, 60);
    fields.add("tone", &TerminalLine::tone, "Colours the result, or the text if there is none.");
    fields.add("garbled", &TerminalLine::garbled, "The share of its letters that come out wrong.")
        .unit(Quantity::share)
        .range(0, 1);
}

bool Terminal::spend(float seconds) {
    const bool affordable = unspent_ >= seconds;
    unspent_ -= affordable ? seconds : 0;
    return affordable;
}

bool Terminal::take_step(Strokes& strokes) {
    const TerminalLine& line = script_[line_];
    if (typed_.size() == line_) {
        if (!spend(line.delay)) {
            return false;
        }
        typed_.push_back({.tone = line.result.empty() ? line.tone : Tone::plain});
        strokes.fault = strokes.fault || typed_.back().tone == Tone::fault;
    } else if (byte_ < line.text.size()) {
        if (!spend(line.letter_time)) {
            return false;
        }
        constexpr auto noise = std::to_array<std::string_view>({"░", "▒", "▓", "█", "#", "§", "¤", "?"});
        const std::string_view letter = first_letter(std::string_view(line.text).substr(byte_));
        Random random = Random{line_}.fork(byte_);
        typed_.back().text += letter != " " && random.chance(line.garbled) ? noise[random.below(noise.size())] : letter;
        byte_ += letter.size();
        ++strokes.letters;
    } else {
        if (!spend(line.result.empty() ? 0 : line.result_delay)) {
            return false;
        }
        typed_.back().result = line.result;
        typed_.back().tone = line.tone;
        strokes.fault = strokes.fault || (line.tone == Tone::fault && !line.result.empty());
        ++line_;
        byte_ = 0;
    }
    return true;
}

Terminal::Strokes Terminal::advance(double seconds) {
    Strokes strokes;
    unspent_ += seconds;
    while (!finished() && take_step(strokes)) {
    }
    return strokes;
}

void Terminal::skip() {
    advance(std::numeric_limits<double>::infinity());
}

}  // namespace enfilade
