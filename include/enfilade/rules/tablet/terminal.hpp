#pragma once

#include <span>

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// For the host to colour a line by.
enum class Tone { plain, good, warning, fault };
std::vector<Choice> choices_of(Tone tone);

/// One line of a script. Its times are in seconds.
struct TerminalLine {
    std::string text;
    /// Before its first letter.
    float delay = 0.1F;
    float letter_time = 0.012F;
    /// It appears at once, `result_delay` after the text.
    std::string result;
    float result_delay = 0.2F;
    /// Of its result, or of its text if it has none.
    Tone tone = Tone::plain;
    /// The share of its letters that come out wrong.
    float garbled = 0;

    static void describe(Fields<TerminalLine>& fields);
};

/// Types lines of UTF-8 letter by letter.
class Terminal {
public:
    /// A line as far as it has been typed.
    struct Typed {
        std::string text;
        std::string result;
        Tone tone = Tone::plain;
    };

    /// What one `advance` added, for sounds.
    struct Strokes {
        int letters = 0;
        /// A line or result in the tone `fault` has appeared.
        bool fault = false;
    };

    Terminal() = default;
    explicit Terminal(std::vector<TerminalLine> script) : script_(std::move(script)) {}

    /// Types all that falls due in this time.
    Strokes advance(double seconds);
    /// Types all that is left, in silence.
    void skip();

    /// Whether the whole script is typed.
    [[nodiscard]] bool finished() const { return line_ == script_.size(); }
    /// Those that have been begun. The span holds until the next `advance` or `skip`.
    [[nodiscard]] std::span<const Typed> lines() const { return typed_; }

private:
    /// Types one letter or result, begins a line or ends one, if there is time for it.
    bool take_step(Strokes& strokes);
    bool spend(float seconds);

    std::vector<TerminalLine> script_;
    std::vector<Typed> typed_;
    std::size_t line_ = 0;
    std::size_t byte_ = 0;
    double unspent_ = 0;
};

}  // namespace enfilade
