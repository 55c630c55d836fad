#include "content/toml_text_tables.hpp"

#include <algorithm>
#include <set>

#include "content/documents.hpp"
#include "content/toml_text.hpp"
#include "content/toml_text_matching.hpp"

namespace enfilade::patching {
namespace {

/// Among others that are written inline, a table is too, unless its line would pass the width by more than this.
constexpr std::size_t inline_leeway = 40;

Keys holder_of(Keys path) {
    return path.first(path.size() - 1);
}

KeyPath element_path(KeyPath list, std::size_t place) {
    list.push_back(std::to_string(place));
    return list;
}

}  // namespace

TableText::TableText(std::string text, TomlMargin margin) : text_(std::move(text)), margin_(std::move(margin)) {
    scan();
}

void TableText::scan() {
    scopes_ = is_inline() ? std::vector{scan_value(text_)} : scan_file(text_);
}

TableText::Pair TableText::pair_holding(Keys path) const {
    for (const TomlScope& scope : scopes_) {
        if (!begins_with(path, scope.path)) {
            continue;
        }
        for (const TomlItem& item : scope.items) {
            if (begins_with(path.subspan(scope.path.size()), item.keys)) {
                return {&scope, &item};
            }
        }
    }
    return {};
}

std::vector<TableText::Pair> TableText::pairs_naming(Keys path) const {
    std::vector<Pair> found;
    for (const TomlScope& scope : scopes_) {
        if (scope.path.size() >= path.size() || !begins_with(path, scope.path)) {
            continue;
        }
        for (const TomlItem& item : scope.items) {
            if (begins_with(item.keys, path.subspan(scope.path.size()))) {
                found.push_back({&scope, &item});
            }
        }
    }
    return found;
}

const TomlScope* TableText::scope_at(Keys path) const {
    const auto found =
        std::ranges::find_if(scopes_, [&](const TomlScope& scope) { return std::ranges::equal(scope.path, path); });
    return found == scopes_.end() ? nullptr : &*found;
}

bool TableText::has_header(Keys path) const {
    return scope_at(path) != nullptr;
}

std::vector<const TomlScope*> TableText::sections_under(Keys path) const {
    std::vector<const TomlScope*> found;
    for (const TomlScope& scope : scopes_) {
        if (!scope.path.empty() && begins_with(scope.path, path)) {
            found.push_back(&scope);
        }
    }
    return found;
}

KeyPath TableText::header_names(Keys path) const {
    KeyPath names;
    for (std::size_t depth = 0; depth < path.size(); ++depth) {
        const TomlScope* scope = scope_at(path.first(depth + 1));
        if (scope == nullptr || scope->key_spans.back().end != 0) {
            names.push_back(path[depth]);
        }
    }
    return names;
}

TomlMargin TableText::margin_of(const TomlItem& item) const {
    return margin_.at(text_, item.value.begin);
}

void TableText::replace_value(const TomlItem& item, std::string_view value) {
    const TomlSpan old = item.value;
    text_.replace(old.begin, old.end - old.begin, value);
    // Many values may change at once, and moving the places is far quicker than finding them again.
    const auto shift = [&](std::size_t& place) {
        place = place >= old.end && place != nowhere ? place - old.end + old.begin + value.size() : place;
    };
    const auto shift_spans = [&](std::span<TomlSpan> spans) {
        for (TomlSpan& span : spans) {
            shift(span.begin);
            shift(span.end);
        }
    };
    for (TomlScope& scope : scopes_) {
        shift_spans(scope.key_spans);
        shift_spans({&scope.header, 1});
        shift(scope.floor);
        for (TomlItem& other : scope.items) {
            shift_spans(other.key_spans);
            shift_spans({&other.value, 1});
            shift(other.begin);
            shift(other.comma);
            shift(other.floor);
        }
    }
}

bool TableText::gets_header(const KeyPath& path, const Json& holder) const {
    const Json& value = holder.at(path.back());
    if (is_inline() || !value.is_object()) {
        return false;
    }
    const Keys outer = holder_of(path);
    std::set<std::string_view> with_headers;
    for (const TomlScope* section : sections_under(outer)) {
        if (section->path.size() > outer.size()) {
            with_headers.insert(section->path[outer.size()]);
        }
    }
    const TomlScope* own = scope_at(outer);
    const std::size_t pairs = own != nullptr ? own->items.size() : pairs_naming(outer).size();
    // Definitions, and those within them, stand in rows of their like.
    const bool is_one_of_many = (path.size() == 2 || path.size() == 4) && is_shelf(holder);
    if (is_one_of_many && pairs > with_headers.size()) {
        const std::string pair = written_pair(path, outer.size(), holder, {.is_nested = true});
        return pair.size() > line_width + inline_leeway || pair.find('\n') != nowhere;
    }
    return (!with_headers.empty() && (is_one_of_many || (own == nullptr && pairs == 0))) || wants_header(path, holder);
}

void TableText::add(const KeyPath& path, const Json& holder) {
    const Json& value = holder.at(path.back());
    const Keys outer = holder_of(path);
    if (gets_header(path, holder)) {
        insert_after_kin(outer, written_sections(path, header_names(path), value, margin_.line_break));
    } else if (const TomlScope* own = scope_at(outer)) {
        add_pair(*own, own->items.empty() ? nullptr : &own->items.back(), path, holder);
    } else if (const std::vector<Pair> kin = pairs_naming(outer); !kin.empty()) {
        add_pair(*kin.back().scope, kin.back().item, path, holder);
    } else {
        const std::string line_break(margin_.line_break);
        const std::string lines = "[" + dotted_keys(header_names(outer)) + "]" + line_break +
                                  written_pair(path, outer.size(), holder, margin_) + line_break;
        const std::vector<const TomlScope*> within = sections_under(outer);
        within.empty() ? insert_after_kin(outer, lines) : insert_before(*within.front(), lines);
    }
}

void TableText::add_pair(const TomlScope& scope, const TomlItem* after, Keys path, const Json& holder) {
    const auto pair_at = [&](const TomlMargin& margin) {
        return written_pair(path, scope.path.size(), holder, margin);
    };
    if (is_inline() && after == nullptr) {
        text_ = "{ " + pair_at(margin_) + " }";
    } else if (is_inline()) {
        text_.insert(after->value.end, ", " + pair_at(margin_.at(text_, after->value.end)));
    } else if (after == nullptr && scope.path.empty()) {
        const std::string line = pair_at(margin_) + std::string(margin_.line_break);
        scopes_.size() > 1 ? insert_before(scopes_[1], line) : void(text_ += line);
    } else {
        const TomlSpan above = after != nullptr ? TomlSpan{after->begin, after->value.end} : scope.header;
        const std::string indent(indent_at(text_, above.begin));
        const std::string pair = pair_at({margin_.line_break, indent, indent.size()});
        text_.insert(line_end(text_, above.end), indent + pair + std::string(margin_.line_break));
    }
    scan();
}

void TableText::insert_before(const TomlScope& section, const std::string& lines) {
    text_.insert(lines_of(text_, section).begin, lines + std::string(margin_.line_break));
    scan();
}

void TableText::insert_after_kin(Keys path, const std::string& lines) {
    std::size_t at = text_.size();
    for (; !path.empty(); path = holder_of(path)) {
        if (const std::vector<const TomlScope*> kin = sections_under(path); !kin.empty()) {
            at = lines_of(text_, *kin.back()).end;
            break;
        }
    }
    const std::string line_break(margin_.line_break);
    const bool is_parted = at == 0 || is_blank_line(text_, line_begin(text_, at - 1));
    text_.insert(at, (is_parted ? "" : line_break) + lines + (is_blank_line(text_, at) ? "" : line_break));
    scan();
}

void TableText::remove_pair(const Pair& pair) {
    const TomlItem& item = *pair.item;
    const std::vector<TomlItem>& items = pair.scope->items;
    if (!is_inline()) {
        TomlSpan lines = lines_of(text_, item);
        if (pair.depth() <= 2) {
            lines.begin = comments_above(text_, item.begin, item.floor);
        }
        erase_lines(text_, lines);
    } else if (items.size() == 1) {
        text_ = "{}";
    } else if (&item == &items.back()) {
        const std::size_t begin = items[items.size() - 2].value.end;
        text_.erase(begin, item.value.end - begin);
    } else {
        text_.erase(item.begin, past_spaces(text_, item.comma + 1) - item.begin);
    }
    scan();
}

void TableText::remove_all_but(Keys path, std::size_t spared_pairs) {
    // From the back, so that the places of the rest stay true.
    for (std::vector<const TomlScope*> left = sections_under(path); !left.empty(); left.pop_back()) {
        erase_lines(text_, lines_of(text_, *left.back()));
    }
    scan();
    for (std::size_t count = pairs_naming(path).size(); count > spared_pairs; --count) {
        remove_pair(pairs_naming(path).back());
    }
}

void TableText::remove(Keys path) {
    remove_all_but(path, 0);
}

bool TableText::collapse_dotted(Keys path, const Json& value) {
    if (pairs_naming(path).empty()) {
        return false;
    }
    remove_all_but(path, 1);
    const Pair pair = pairs_naming(path).front();
    const std::size_t begin = pair.item->key_spans[path.size() - 1 - pair.scope->path.size()].end;
    const std::string written = " = " + written_value(value, margin_.at(text_, begin));
    text_.replace(begin, pair.item->value.end - begin, written);
    scan();
    return true;
}

void TableText::replace(const KeyPath& path, const Json& holder) {
    if (!collapse_dotted(path, holder.at(path.back()))) {
        remove(path);
        add(path, holder);
    }
}

bool TableText::spell_out(const KeyPath& path) {
    if (has_header(path)) {
        return false;
    }
    if (collapse_dotted(path, Json::object())) {
        return true;
    }
    insert_before(*sections_under(path).front(),
                  "[" + dotted_keys(header_names(path)) + "]" + std::string(margin_.line_break));
    return false;
}

void TableText::rename(Keys path, const std::string& key) {
    std::vector<TomlSpan> spans;
    for (const TomlScope* section : sections_under(path)) {
        spans.push_back(section->key_spans[path.size() - 1]);
    }
    for (const Pair& pair : pairs_naming(path)) {
        spans.push_back(pair.item->key_spans[path.size() - 1 - pair.scope->path.size()]);
    }
    std::ranges::sort(spans, std::greater<>(), &TomlSpan::begin);
    for (const TomlSpan& span : spans) {
        text_.replace(span.begin, span.end - span.begin, toml_key(key));
    }
    scan();
}

std::string TableText::text_of_sections(Keys path) const {
    std::string lines;
    const TomlScope* previous = nullptr;
    for (const TomlScope* section : sections_under(path)) {
        TomlSpan span = lines_of(text_, *section);
        if (previous != nullptr) {
            const std::size_t end = lines_of(text_, *previous).end;
            const bool is_plain_gap = TomlSpan{end, span.begin}.in(text_).find_first_not_of(" \t\r\n") == nowhere;
            is_plain_gap ? void(span.begin = end) : void(lines += margin_.line_break);
        }
        lines += span.in(text_);
        previous = section;
    }
    return lines;
}

void TableText::rearrange(const KeyPath& path, std::span<const std::size_t> origins, const Json& wanted) {
    std::size_t old_size = 0;
    while (has_header(element_path(path, old_size))) {
        ++old_size;
    }
    const ListSteps steps = steps_to(origins, old_size);
    std::vector<std::string> coming;
    coming.reserve(steps.insertions.size());
    for (const auto& [at, element] : steps.insertions) {
        coming.push_back(origins[element] != nowhere ? text_of_sections(element_path(path, origins[element]))
                                                     : written_sections(element_path(path, at), header_names(path),
                                                                        wanted[element], margin_.line_break, true));
    }
    for (std::size_t step = 0; step < coming.size(); ++step) {
        const std::size_t at = steps.insertions[step].at;
        at == 0 ? insert_before(*scope_at(element_path(path, 0)), coming[step])
                : insert_after_kin(element_path(path, at - 1), coming[step]);
    }
    for (const std::size_t place : steps.removals) {
        remove(element_path(path, place));
    }
}

}  // namespace enfilade::patching
