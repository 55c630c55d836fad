#include "core/encoding.hpp"

#include <algorithm>
#include <bit>

namespace enfilade {
namespace {

void append_code_point(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = 1U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (unsigned left = following; left > 0; --left) {
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) {
            return U'\uFFFD';
        }
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00U) == 0xD800 && (unit(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        } else if ((code & 0xF800U) == 0xD800) {
            code = U'\uFFFD';
        }
        append_code_point(text, code);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    int expected = 0;
    for (const char byte : bytes) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if ((ones == 1) != (expected > 0) || ones > 4) {
            return false;
        }
        expected = ones == 1 ? expected - 1 : std::max(ones - 1, 0);
    }
    return expected == 0;
}

std::string from_windows_1252(std::string_view bytes) {
    // It is Latin-1 but for these, from 0x80.
    constexpr std::u16string_view own = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(own.size() == 32);
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_code_point(text, code >= 0x80 && code < 0xA0 ? char32_t{own[code - 0x80]} : code);
    }
    return text;
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
    // With no mark, UTF-16 shows by the zero half of its first letter.
    const bool little = bytes.starts_with("\xFF\xFE") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0);
    const bool big = bytes.starts_with("\xFE\xFF") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0);
    std::string text = little || big ? from_utf16(bytes, big) : std::string(bytes);
    constexpr std::string_view mark = "\uFEFF";
    std::size_t marks = 0;
    while (text.compare(marks, mark.size(), mark) == 0) {
        marks += mark.size();
    }
    text.erase(0, marks);
    return is_utf8(text) ? text : from_windows_1252(text);
}

}  // namespace enfilade
