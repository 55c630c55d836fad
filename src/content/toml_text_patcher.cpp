#include "content/toml_text_patcher.hpp"

#include <algorithm>
#include <charconv>

#include "content/toml_text.hpp"
#include "content/toml_text_list.hpp"
#include "content/toml_text_matching.hpp"
#include "content/toml_text_tables.hpp"

namespace enfilade::patching {
namespace {

/// A file as whole lines with no byte order mark, and the way back.
class FileFrame {
public:
    explicit FileFrame(std::string_view text)
        : mark_(text.starts_with("\xEF\xBB\xBF") ? text.substr(0, 3) : ""),
          body_(text.substr(mark_.size())),
          line_break_(body_.substr(0, line_end(body_, 0)).ends_with("\r\n") ? "\r\n" : "\n"),
          ends_open_(!body_.empty() && !body_.ends_with('\n')) {}

    [[nodiscard]] TableText opened() const {
        return {std::string(body_).append(ends_open_ ? line_break_ : ""), {line_break_}};
    }

    [[nodiscard]] std::string closed(const TableText& table) const {
        std::string_view body = table.text();
        if (ends_open_ && body.ends_with('\n')) {
            body.remove_suffix(body.ends_with("\r\n") ? 2 : 1);
        }
        return std::string(mark_).append(body);
    }

private:
    std::string_view mark_;
    std::string_view body_;
    std::string_view line_break_;
    bool ends_open_;
};

TomlMargin nested(TomlMargin margin) {
    margin.is_nested = true;
    return margin;
}

class Difference {
public:
    explicit Difference(const Json* erased) : erased_(erased) {}

    /// For a table that is no value of a pair in this text.
    void change_table(TableText& text, KeyPath& path, const Json& old, const Json& wanted) const {
        // A date is null, and stays.
        const bool empties = std::ranges::all_of(wanted, &Json::is_null) && std::ranges::none_of(old, &Json::is_null);
        if (empties && text.spell_out(path)) {
            return;
        }
        // What is new comes first, so that it finds its kin, and a table that is only implied never vanishes.
        for (const auto& [key, value] : wanted.items()) {
            const auto before = old.find(key);
            if (value.is_null() || (before != old.end() && same_meaning(*before, value))) {
                continue;
            }
            path.push_back(key);
            before == old.end() ? text.add(path, wanted) : change_entry(text, path, *before, wanted);
            path.pop_back();
        }
        for (const auto& [key, value] : old.items()) {
            if (!value.is_null() && json_at(wanted, {&key, 1}).is_null()) {
                path.push_back(key);
                text.remove(path);
                path.pop_back();
            }
        }
    }

private:
    void change_entry(TableText& text, KeyPath& path, const Json& old, const Json& holder) const {
        const Json& wanted = holder.at(path.back());
        if (const TableText::Pair pair = text.pair_holding(path)) {
            const std::string_view former = pair.item->value.in(text.text());
            if (outgrows_braces(text, pair, path, old, wanted)) {
                text.remove(path);
                text.add(path, holder);
            } else {
                text.replace_value(*pair.item, changed_value(former, old, wanted, text.margin_of(*pair.item)));
            }
        } else if (old.is_object() && wanted.is_object()) {
            change_table(text, path, old, wanted);
        } else if (old.is_array() && wanted.is_array() && !wanted.empty() &&
                   std::ranges::all_of(wanted, &Json::is_object)) {
            change_list_of_sections(text, path, old, wanted);
        } else {
            text.replace(path, holder);
        }
    }

    /// `objects = {}` is no place for all of a level's objects.
    static bool outgrows_braces(const TableText& text, const TableText::Pair& pair, Keys path, const Json& old,
                                const Json& wanted) {
        const TomlItem& item = *pair.item;
        const std::string& all = text.text();
        return old.is_object() && old.empty() && is_shelf(wanted) && path.size() == 3 && path.front() == "level" &&
               item.keys.size() == 1 && !text.margin_of(item).is_nested && is_blank_line(all, item.value.end) &&
               comments_above(all, item.begin, item.floor) == line_begin(all, item.begin);
    }

    void change_list_of_sections(TableText& text, KeyPath& path, const Json& old, const Json& wanted) const {
        const std::vector<std::size_t> origins = origins_of(old, wanted, erased_);
        text.rearrange(path, origins, wanted);
        for (std::size_t place = 0; place < origins.size(); ++place) {
            if (origins[place] != nowhere && !same_meaning(old[origins[place]], wanted[place])) {
                path.push_back(std::to_string(place));
                change_table(text, path, old[origins[place]], wanted[place]);
                path.pop_back();
            }
        }
    }

    [[nodiscard]] std::string changed_value(std::string_view former, const Json& old, const Json& wanted,
                                            const TomlMargin& margin) const {
        if (old.is_array() && wanted.is_array()) {
            return changed_list(std::string(former), old, wanted, margin);
        }
        if (old.is_object() && wanted.is_object()) {
            TableText table(std::string(former), nested(margin));
            KeyPath path;
            change_table(table, path, old, wanted);
            return table.text();
        }
        return rewritten_value(former, wanted, margin);
    }

    [[nodiscard]] std::string changed_list(std::string text, const Json& old, const Json& wanted,
                                           const TomlMargin& margin) const {
        const std::vector<std::size_t> origins = origins_of(old, wanted, erased_);
        text = rearranged_list(std::move(text), origins, wanted, margin);
        const std::vector<TomlItem> items = scan_value(text).items;
        for (std::size_t place = std::min(origins.size(), items.size()); place-- > 0;) {
            if (origins[place] != nowhere && !same_meaning(old[origins[place]], wanted[place])) {
                const TomlSpan span = items[place].value;
                const TomlMargin inner = nested(margin.at(text, span.begin));
                text.replace(span.begin, span.end - span.begin,
                             changed_value(span.in(text), old[origins[place]], wanted[place], inner));
            }
        }
        return text;
    }

    const Json* erased_;
};

std::string renamed_in_value(std::string text, Keys path, const std::string& key);

void rename_in_table(TableText& table, Keys path, const std::string& key) {
    if (const TableText::Pair pair = table.pair_holding(path.first(path.size() - 1))) {
        const std::string former(pair.item->value.in(table.text()));
        table.replace_value(*pair.item, renamed_in_value(former, path.subspan(pair.depth()), key));
    } else {
        table.rename(path, key);
    }
}

std::string renamed_in_value(std::string text, Keys path, const std::string& key) {
    if (text.starts_with('{')) {
        TableText table(std::move(text), nested({}));
        rename_in_table(table, path, key);
        return table.text();
    }
    std::size_t place = 0;
    std::from_chars(path.front().data(), path.front().data() + path.front().size(), place);
    const TomlSpan span = scan_value(text).items.at(place).value;
    return text.replace(span.begin, span.end - span.begin,
                        renamed_in_value(std::string(span.in(text)), path.subspan(1), key));
}

}  // namespace

std::string changed_file(std::string_view text, const Json& old, const Json& wanted, const Json* erased) {
    const FileFrame frame(text);
    TableText table = frame.opened();
    KeyPath path;
    Difference(erased).change_table(table, path, old, wanted);
    return frame.closed(table);
}

std::string renamed_in_file(std::string_view text, Keys path, const std::string& key) {
    const FileFrame frame(text);
    TableText table = frame.opened();
    rename_in_table(table, path, key);
    return frame.closed(table);
}

bool is_spelled_out(std::string_view text, Keys path) {
    const TableText table = FileFrame(text).opened();
    return table.has_header(path) || table.pair_holding(path);
}

}  // namespace enfilade::patching
