#pragma once

#include "content/catalogue.hpp"

/// Where things stand in a text that is known to be TOML. Places are in bytes, and an end is one past the last.
namespace enfilade::patching {

using Keys = std::span<const std::string>;

inline constexpr std::size_t nowhere = std::string_view::npos;

struct TomlSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// `a.b = value`, or an element of a list, which has no keys.
struct TomlItem {
    KeyPath keys;
    std::vector<TomlSpan> key_spans;
    std::size_t begin = 0;
    TomlSpan value;
    /// The one that follows it, within brackets or braces.
    std::size_t comma = nowhere;
    /// The end of whatever comes before it. Only blanks, commas and comments lie between.
    std::size_t floor = 0;
};

/// A header with its pairs, the pairs before a file's first header, or what is within one pair of brackets or braces.
struct TomlScope {
    /// Empty but for a header. It has the places in lists of tables, which the header leaves out.
    KeyPath path;
    /// One for each key of the path. Those of places are empty.
    std::vector<TomlSpan> key_spans;
    TomlSpan header;
    std::size_t floor = 0;
    std::vector<TomlItem> items;
};

/// The first is the one with no header.
[[nodiscard]] std::vector<TomlScope> scan_file(std::string_view text);
/// Of a text that is one list or inline table.
[[nodiscard]] TomlScope scan_value(std::string_view text);

[[nodiscard]] bool begins_with(Keys path, Keys start);

[[nodiscard]] std::size_t line_begin(std::string_view text, std::size_t at);
/// After its line break.
[[nodiscard]] std::size_t line_end(std::string_view text, std::size_t at);
/// The first place from `at` on that has no space or tab.
[[nodiscard]] std::size_t past_spaces(std::string_view text, std::size_t at);
[[nodiscard]] std::string_view indent_at(std::string_view text, std::size_t at);
/// Of the line that begins there. The end of the text counts as a blank line.
[[nodiscard]] bool is_blank_line(std::string_view text, std::size_t begin);
[[nodiscard]] bool is_comment_line(std::string_view text, std::size_t begin);
/// Where the comments begin that stand directly above the line of `at` and below that of `floor`; or else that line.
[[nodiscard]] std::size_t comments_above(std::string_view text, std::size_t at, std::size_t floor);
/// The lines of an item that shares none, with the comments above. Those that head a paragraph of several are left out.
[[nodiscard]] TomlSpan lines_of(std::string_view text, const TomlItem& item);
/// The lines of a header and its pairs, with the comments that touch them.
[[nodiscard]] TomlSpan lines_of(std::string_view text, const TomlScope& section);
/// Takes whole lines out, and the blank ones that would then part nothing.
void erase_lines(std::string& text, TomlSpan lines);

}  // namespace enfilade::patching
