#pragma once

#include "content/toml_text_layout.hpp"

/// New TOML text, in the manner of the shipped content.
namespace enfilade::patching {

inline constexpr std::size_t line_width = 120;
inline constexpr std::string_view indent_step = "    ";

/// Where on its line a piece of text begins.
struct TomlMargin {
    std::string_view line_break = "\n";
    /// That of the line.
    std::string indent;
    std::size_t column = 0;
    /// Whether it is within brackets or braces.
    bool is_nested = false;

    /// That of a place in a text which begins at this margin.
    [[nodiscard]] TomlMargin at(std::string_view text, std::size_t place) const;
    /// That of an element on a line of its own, in a list which begins at this margin.
    [[nodiscard]] TomlMargin inner() const;
    [[nodiscard]] bool has_room_for(std::string_view line) const;
};

[[nodiscard]] std::string written_value(const Json& value, const TomlMargin& margin);
/// In place of another. A string keeps its sort of quotes if it can.
[[nodiscard]] std::string rewritten_value(std::string_view former, const Json& value, const TomlMargin& margin);
/// `keys = value`, for the entry of `holder` at a path, of which a header has the first `in_header` keys. A table of
/// one entry adds to the keys, unless it stands in a row of its like.
[[nodiscard]] std::string written_pair(Keys path, std::size_t in_header, const Json& holder, const TomlMargin& margin);
/// Whether a list that is too long for its line is better off with one line for each element.
[[nodiscard]] bool is_worth_breaking(const Json& list, const TomlMargin& margin);
[[nodiscard]] std::string one_to_a_line(std::span<const std::string> elements, const TomlMargin& margin);

/// Whether it is a table that holds nothing but tables.
[[nodiscard]] bool is_shelf(const Json& value);
/// Whether the entry of `holder` at this path gets a header, when there are no others to go by.
[[nodiscard]] bool wants_header(Keys path, const Json& holder);
/// Whole lines: the table under its header, then those within it that want their own. `names` is the path as a header
/// has it, which is shorter by the places in lists.
[[nodiscard]] std::string written_sections(const KeyPath& path, const KeyPath& names, const Json& table,
                                           std::string_view line_break, bool is_element = false);

}  // namespace enfilade::patching
