#include "content/toml_text_writer.hpp"

#include <algorithm>
#include <cmath>

#include "content/documents.hpp"
#include "content/toml_text.hpp"

namespace enfilade::patching {
namespace {

std::size_t width_of(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

std::string written_scalar(const Json& value) {
    if (!value.is_number_float()) {
        return toml_value(value);
    }
    const double number = value.get<double>();
    if (std::isnan(number)) {
        return "nan";
    }
    if (std::isinf(number)) {
        return number < 0 ? "-inf" : "inf";
    }
    if (number == 0) {
        return "0";
    }
    return std::abs(number) < 1e-9 ? json_text(value) : toml_value(value);
}

/// Adds the keys of tables that have one entry, and gives the value that is left.
const Json& folded(std::string& keys, const Json& value) {
    const Json* rest = &value;
    for (; rest->is_object() && rest->size() == 1 && !rest->front().is_null(); rest = &rest->front()) {
        keys += "." + toml_key(rest->begin().key());
    }
    return *rest;
}

std::string on_one_line(const Json& value) {
    if (!value.is_structured()) {
        return written_scalar(value);
    }
    std::string items;
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (value.is_array()) {
            items += (items.empty() ? "" : ", ") + on_one_line(*item);
        } else if (!item->is_null()) {
            std::string keys = toml_key(item.key());
            const Json& rest = folded(keys, *item);
            items += (items.empty() ? "" : ", ") + keys + " = " + on_one_line(rest);
        }
    }
    if (value.is_array()) {
        return "[" + items + "]";
    }
    return items.empty() ? "{}" : "{ " + items + " }";
}

std::string broken_table(const Json& table, TomlMargin margin) {
    margin.is_nested = true;
    std::string text;
    for (const auto& [key, value] : table.items()) {
        if (!value.is_null()) {
            text += text.empty() ? "{ " : ", ";
            text += written_pair({&key, 1}, 0, table, margin.at(text, text.size()));
        }
    }
    return text.empty() ? "{}" : text + " }";
}

/// As many to a line as fit.
std::vector<std::string> rows_of(const Json& list, const TomlMargin& margin) {
    std::vector<std::string> rows;
    for (const Json& element : list) {
        std::string text = on_one_line(element);
        if (!rows.empty() && margin.has_room_for(rows.back() + ", " + text + ",")) {
            rows.back() += ", " + text;
        } else {
            rows.push_back(std::move(text));
        }
    }
    return rows;
}

bool holds_tables(const Json& list) {
    return std::ranges::any_of(list, &Json::is_object);
}

std::string on_several_lines(const std::string& text, std::string_view line_break) {
    std::string lines = R"(""")" + std::string(line_break);
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        const std::string quoted = toml_value(text.substr(begin, end - begin));
        lines += quoted.substr(1, quoted.size() - 2);
        lines += end < text.size() ? line_break : "";
        begin = end + 1;
    }
    return lines + R"(""")";
}

}  // namespace

TomlMargin TomlMargin::at(std::string_view text, std::size_t place) const {
    const std::size_t begin = line_begin(text, place);
    const std::size_t width = width_of(TomlSpan{begin, place}.in(text));
    if (begin == 0) {
        return {line_break, indent, column + width, is_nested};
    }
    return {line_break, std::string(indent_at(text, place)), width, is_nested};
}

TomlMargin TomlMargin::inner() const {
    return {line_break, indent + std::string(indent_step), indent.size() + indent_step.size(), true};
}

bool TomlMargin::has_room_for(std::string_view line) const {
    return column + width_of(line) <= line_width;
}

bool is_worth_breaking(const Json& list, const TomlMargin& margin) {
    return holds_tables(list) && (list.size() > 1 || !margin.is_nested);
}

std::string one_to_a_line(std::span<const std::string> elements, const TomlMargin& margin) {
    std::string text = "[";
    const std::string start = std::string(margin.line_break) + margin.inner().indent;
    for (const std::string& element : elements) {
        text.append(start).append(element).append(",");
    }
    return text.append(margin.line_break).append(margin.indent).append("]");
}

std::string written_value(const Json& value, const TomlMargin& margin) {
    std::string line = on_one_line(value);
    if (!value.is_structured() || value.empty() || margin.has_room_for(line)) {
        return line;
    }
    if (value.is_object()) {
        return broken_table(value, margin);
    }
    if (!is_worth_breaking(value, margin)) {
        return margin.is_nested ? line : one_to_a_line(rows_of(value, margin.inner()), margin);
    }
    std::vector<std::string> elements;
    for (const Json& element : value) {
        elements.push_back(written_value(element, margin.inner()));
    }
    return one_to_a_line(elements, margin);
}

std::string rewritten_value(std::string_view former, const Json& value, const TomlMargin& margin) {
    if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        if ((former.starts_with(R"(""")") || former.starts_with("'''")) && text.find('\n') != nowhere) {
            return on_several_lines(text, margin.line_break);
        }
        const auto needs_escape = [](unsigned char byte) { return byte < ' ' || byte == '\'' || byte == 0x7F; };
        if (former.starts_with('\'') && std::ranges::none_of(text, needs_escape)) {
            return "'" + text + "'";
        }
    }
    return written_value(value, margin);
}

std::string written_pair(Keys path, std::size_t in_header, const Json& holder, const TomlMargin& margin) {
    const Json& value = holder.at(path.back());
    std::string text = dotted_keys(path.subspan(in_header));
    // The tables at the third level are a definition's components.
    const bool is_in_a_row = !margin.is_nested && path.size() != 3 && is_shelf(holder);
    const Json& rest = is_in_a_row ? value : folded(text, value);
    text += " = ";
    return text + written_value(rest, margin.at(text, text.size()));
}

bool is_shelf(const Json& value) {
    return value.is_object() &&
           std::ranges::all_of(value, [](const Json& entry) { return entry.is_object() || entry.is_null(); });
}

bool wants_header(Keys path, const Json& holder) {
    const Json& value = holder.at(path.back());
    if (!value.is_object()) {
        return false;
    }
    const bool in_level = path.front() == "level";
    if (path.size() <= 2 || (in_level && path.size() == 3 && is_shelf(value)) ||
        (in_level && path.size() == 4 && is_shelf(holder))) {
        return true;
    }
    std::string keys = toml_key(path.back());
    const Json& rest = folded(keys, value);
    return rest.is_object() && !TomlMargin().has_room_for(keys + " = " + on_one_line(rest));
}

std::string written_sections(const KeyPath& path, const KeyPath& names, const Json& table, std::string_view line_break,
                             bool is_element) {
    std::string pairs;
    std::string sections;
    KeyPath inner_path = path;
    KeyPath inner_names = names;
    inner_path.emplace_back();
    inner_names.emplace_back();
    for (const auto& [key, value] : table.items()) {
        inner_path.back() = inner_names.back() = key;
        if (wants_header(inner_path, table)) {
            sections.append(line_break).append(written_sections(inner_path, inner_names, value, line_break));
        } else if (!value.is_null()) {
            pairs.append(written_pair(inner_path, path.size(), table, {line_break})).append(line_break);
        }
    }
    if (pairs.empty() && !sections.empty() && !is_element) {
        return sections.substr(line_break.size());
    }
    const std::string header = is_element ? "[[" + dotted_keys(names) + "]]" : "[" + dotted_keys(names) + "]";
    return header + std::string(line_break) + pairs + sections;
}

}  // namespace enfilade::patching
