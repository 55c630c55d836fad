#pragma once

#include <span>
#include <string>
#include <string_view>

/// Small pieces for messages. None depends on the locale.
namespace enfilade {

[[nodiscard]] std::string in_quotes(std::string_view text);
/// At most six significant digits.
[[nodiscard]] std::string number_text(double number);
/// "a, b or c".
[[nodiscard]] std::string one_of(std::span<const std::string_view> names);
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// The bytes of the first or last code point of UTF-8.
[[nodiscard]] std::string_view first_letter(std::string_view text);
[[nodiscard]] std::string_view last_letter(std::string_view text);
/// "outer.inner", or whichever of them is not empty.
[[nodiscard]] std::string join_path(std::string_view outer, std::string_view inner);

struct Field;
/// Why a number, as it is held, is not allowed in a field: "must be from 0 to 60 s, not 90".
[[nodiscard]] std::string out_of_range(const Field& field, double value);

}  // namespace enfilade
