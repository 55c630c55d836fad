#pragma once

#include <format>
#include <string>

namespace enfilade::test {

/// The pattern `count` times, with `{0}` counting from 0 and `{1}` from 1.
inline std::string numbered(int count, std::string_view pattern) {
    std::string text;
    for (int number = 0; number < count; ++number) {
        int next = number + 1;
        text += std::vformat(pattern, std::make_format_args(number, next));
    }
    return text;
}

}  // namespace enfilade::test
