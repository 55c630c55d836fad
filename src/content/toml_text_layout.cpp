#include "content/toml_text_layout.hpp"

#include <algorithm>

#include "content/toml.hpp"

namespace enfilade::patching {
namespace {

/// It checks nothing, but always comes to an end.
class LayoutScanner {
public:
    explicit LayoutScanner(std::string_view text) : text_(text) {}

    std::vector<TomlScope> file() {
        std::vector<TomlScope> scopes(1);
        for (std::size_t floor = 0; skip_blanks(); floor = at_) {
            if (next() == '[') {
                scopes.push_back(header(floor));
            } else {
                scopes.back().items.push_back(item(floor, true));
            }
        }
        return scopes;
    }

    TomlScope value() {
        TomlScope scope;
        const bool has_keys = next() == '{';
        advance(1);
        for (std::size_t floor = at_; skip_blanks() && next() != ']' && next() != '}';) {
            TomlItem& added = scope.items.emplace_back(item(floor, has_keys));
            floor = at_;
            if (skip_blanks() && next() == ',') {
                added.comma = at_++;
                floor = at_;
            }
        }
        return scope;
    }

private:
    [[nodiscard]] char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    void advance(std::size_t count) { at_ = std::min(at_ + count, text_.size()); }
    void skip_to(std::string_view letters) { at_ = std::min(text_.find_first_of(letters, at_), text_.size()); }

    /// And comments. False at the end.
    bool skip_blanks() {
        while (next() == ' ' || next() == '\t' || next() == '\r' || next() == '\n' || next() == '#') {
            at_ = next() == '#' ? line_end(text_, at_) : at_ + 1;
        }
        return at_ < text_.size();
    }

    void skip_string() {
        const char quote = next();
        const std::string_view three = quote == '"' ? R"(""")" : "'''";
        const std::string_view mark = three.substr(0, text_.substr(at_).starts_with(three) ? 3 : 1);
        advance(mark.size());
        while (at_ < text_.size() && (next() != quote || !text_.substr(at_).starts_with(mark))) {
            advance(quote == '"' && next() == '\\' ? 2 : 1);
        }
        advance(mark.size());
        // A string of several lines may end in quotes of its own.
        while (mark.size() == 3 && next() == quote) {
            ++at_;
        }
    }

    void skip_nest() {
        int depth = 0;
        do {
            const char letter = next();
            if (letter == '"' || letter == '\'') {
                skip_string();
            } else {
                depth += letter == '[' || letter == '{' ? 1 : 0;
                depth -= letter == ']' || letter == '}' ? 1 : 0;
                ++at_;
            }
        } while (depth > 0 && skip_blanks());
    }

    void skip_value() {
        if (next() == '"' || next() == '\'') {
            skip_string();
        } else if (next() == '[' || next() == '{') {
            skip_nest();
        } else {
            const std::size_t least = std::min(at_ + 1, text_.size());
            at_ = least;
            skip_to(",]}#\r\n");
            while (at_ > least && (text_[at_ - 1] == ' ' || text_[at_ - 1] == '\t')) {
                --at_;
            }
        }
    }

    static std::string unquoted(std::string_view key) {
        if (key.starts_with('"') && key.find('\\') != nowhere) {
            SourceFile file;
            Report report;
            const std::optional<Node> table = parse_toml("key = " + std::string(key), file, report);
            return table ? table->items.front().text : "";
        }
        return std::string(key.starts_with('"') || key.starts_with('\'') ? key.substr(1, key.size() - 2) : key);
    }

    void keys(KeyPath& names, std::vector<TomlSpan>& spans) {
        for (bool more = true; more; advance(more ? 1 : 0)) {
            const std::size_t begin = at_ = past_spaces(text_, at_);
            next() == '"' || next() == '\'' ? skip_string() : skip_to(" \t.=]");
            names.push_back(unquoted(spans.emplace_back(TomlSpan{begin, at_}).in(text_)));
            at_ = past_spaces(text_, at_);
            more = next() == '.';
        }
    }

    TomlItem item(std::size_t floor, bool has_keys) {
        TomlItem found{.begin = at_, .floor = floor};
        if (has_keys) {
            keys(found.keys, found.key_spans);
            advance(1);
            at_ = past_spaces(text_, at_);
        }
        found.value.begin = at_;
        skip_value();
        found.value.end = at_;
        return found;
    }

    TomlScope header(std::size_t floor) {
        TomlScope scope{.header = {at_}, .floor = floor};
        const std::size_t brackets = text_.substr(at_).starts_with("[[") ? 2 : 1;
        advance(brackets);
        KeyPath names;
        std::vector<TomlSpan> spans;
        keys(names, spans);
        advance(brackets);
        scope.header.end = at_;
        for (std::size_t index = 0; index < names.size(); ++index) {
            scope.path.push_back(std::move(names[index]));
            scope.key_spans.push_back(spans[index]);
            if (brackets == 2 && index + 1 == names.size()) {
                ++list_sizes_[scope.path];
            }
            if (const auto list = list_sizes_.find(scope.path); list != list_sizes_.end()) {
                scope.path.push_back(std::to_string(list->second - 1));
                scope.key_spans.emplace_back();
            }
        }
        return scope;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::map<KeyPath, std::size_t> list_sizes_;
};

bool follows_blank_line(std::string_view text, std::size_t begin) {
    return begin > 0 && is_blank_line(text, line_begin(text, begin - 1));
}

}  // namespace

std::vector<TomlScope> scan_file(std::string_view text) {
    return LayoutScanner(text).file();
}

TomlScope scan_value(std::string_view text) {
    return LayoutScanner(text).value();
}

bool begins_with(Keys path, Keys start) {
    return path.size() >= start.size() && std::ranges::equal(path.first(start.size()), start);
}

std::size_t line_begin(std::string_view text, std::size_t at) {
    return text.substr(0, at).rfind('\n') + 1;
}

std::size_t line_end(std::string_view text, std::size_t at) {
    const std::size_t found = text.find('\n', at);
    return found == nowhere ? text.size() : found + 1;
}

std::size_t past_spaces(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t", at), text.size());
}

std::string_view indent_at(std::string_view text, std::size_t at) {
    const std::size_t begin = line_begin(text, at);
    return TomlSpan{begin, past_spaces(text, begin)}.in(text);
}

bool is_blank_line(std::string_view text, std::size_t begin) {
    const std::size_t first = past_spaces(text, begin);
    return first == text.size() || text[first] == '\r' || text[first] == '\n';
}

bool is_comment_line(std::string_view text, std::size_t begin) {
    return text.substr(past_spaces(text, begin)).starts_with('#');
}

std::size_t comments_above(std::string_view text, std::size_t at, std::size_t floor) {
    std::size_t begin = line_begin(text, at);
    while (begin > 0) {
        const std::size_t above = line_begin(text, begin - 1);
        if (above < floor || !is_comment_line(text, above)) {
            break;
        }
        begin = above;
    }
    return begin;
}

TomlSpan lines_of(std::string_view text, const TomlItem& item) {
    const TomlSpan lines{comments_above(text, item.begin, item.floor), line_end(text, item.value.end)};
    const std::string_view below = text.substr(past_spaces(text, lines.end));
    const bool goes_on = !is_blank_line(text, lines.end) && !below.starts_with('#') && !below.starts_with(']') &&
                         (item.keys.empty() || !below.starts_with('['));
    return goes_on && follows_blank_line(text, lines.begin) ? TomlSpan{line_begin(text, item.begin), lines.end} : lines;
}

TomlSpan lines_of(std::string_view text, const TomlScope& section) {
    const std::size_t end = line_end(text, section.items.empty() ? section.header.end : section.items.back().value.end);
    std::size_t below = end;
    while (is_comment_line(text, below)) {
        below = line_end(text, below);
    }
    return {comments_above(text, section.header.begin, section.floor), is_blank_line(text, below) ? below : end};
}

void erase_lines(std::string& text, TomlSpan lines) {
    if (is_blank_line(text, lines.end)) {
        while (follows_blank_line(text, lines.begin)) {
            lines.begin = line_begin(text, lines.begin - 1);
        }
    }
    while (lines.begin == 0 && lines.end < text.size() && is_blank_line(text, lines.end)) {
        lines.end = line_end(text, lines.end);
    }
    text.erase(lines.begin, lines.end - lines.begin);
}

}  // namespace enfilade::patching
