#include "core/text.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "enfilade/core/type.hpp"

namespace enfilade {

std::string in_quotes(std::string_view text) {
    return std::string(1, '"').append(text).append(1, '"');
}

std::string number_text(double number) {
    std::array<char, 32> digits{};
    const bool whole = std::abs(number) < 1e12 && number == std::floor(number);
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                   whole ? std::chars_format::fixed : std::chars_format::general, whole ? 0 : 6);
    return {digits.data(), end.ptr};
}

std::string one_of(std::span<const std::string_view> names) {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) {
            text += i + 1 == names.size() ? " or " : ", ";
        }
        text += names[i];
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blank = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blank);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blank) - first + 1);
}

namespace {

bool continues_a_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

}  // namespace

std::string_view first_letter(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && continues_a_letter(text[size])) {
        ++size;
    }
    return text.substr(0, size);
}

std::string_view last_letter(std::string_view text) {
    std::size_t start = text.empty() ? 0 : text.size() - 1;
    while (start > 0 && continues_a_letter(text[start])) {
        --start;
    }
    return text.substr(start);
}

std::string join_path(std::string_view outer, std::string_view inner) {
    return std::string(outer).append(outer.empty() || inner.empty() ? "" : ".").append(inner);
}

std::string out_of_range(const Field& field, double value) {
    if (!std::isfinite(value)) {
        return "must be a finite number";
    }
    std::string text = "must be from " + number_text(field.min) + " to " + number_text(field.max);
    if (const std::string_view unit = bare_unit(field.quantity); !unit.empty()) {
        text.append(" ").append(unit);
    }
    return text + ", not " + number_text(to_bare(value, field.quantity));
}

}  // namespace enfilade
