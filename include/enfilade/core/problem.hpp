#pragma once

#include <span>
#include <string>
#include <string_view>

namespace enfilade {

/// Something wrong at a place in a file.
struct Problem {
    std::string file;
    /// Both count from 1, the column in code points; 0 where the problem is with the file as a whole.
    int line = 0;
    int column = 0;
    /// The cause, then a hint if there is one.
    std::string message;
    std::string source_line;

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// `file:line:column: message`, then the source line with a mark under the column.
[[nodiscard]] std::string to_string(const Problem& problem);

/// What to add to a message about an unknown name: `; did you mean "health"?` if a known one is close, else the
/// known names if they are few, else nothing.
[[nodiscard]] std::string suggest(std::string_view unknown, std::span<const std::string_view> known);

}  // namespace enfilade
