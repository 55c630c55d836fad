#include "content/toml.hpp"

#include <algorithm>
#include <locale>
#include <ranges>

#include <toml++/toml.h>

namespace enfilade {
namespace {

constexpr int deepest = 64;

Place place_of(const toml::source_region& region, const SourceFile& file) {
    return {&file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Node convert(const toml::node& from, const SourceFile& file, Report& report, int depth) {
    Node node{.place = place_of(from.source(), file)};
    node.key_place = node.place;
    if (depth > deepest) {
        report.add(node.place, "values are nested more than " + std::to_string(deepest) + " deep");
    } else if (const auto* table = from.as_table()) {
        std::vector<Node>& entries = node.items.edit();
        entries.reserve(table->size());
        for (const auto& [key, value] : *table) {  // in key order
            Node& entry = entries.emplace_back(convert(value, file, report, depth + 1));
            entry.key = key.str();
            entry.key_place = place_of(key.source(), file);
        }
    } else if (const auto* list = from.as_array()) {
        node.sort = Node::Sort::list;
        std::vector<Node>& items = node.items.edit();
        items.reserve(list->size());
        for (const toml::node& item : *list) {
            items.push_back(convert(item, file, report, depth + 1));
        }
    } else if (const auto* text = from.as_string()) {
        node.sort = Node::Sort::text;
        node.text = text->get();
    } else if (const auto* integer = from.as_integer()) {
        node.sort = Node::Sort::integer;
        node.integer = integer->get();
        node.real = static_cast<double>(node.integer);
    } else if (const auto* real = from.as_floating_point()) {
        node.sort = Node::Sort::real;
        node.real = real->get();
    } else if (const auto* boolean = from.as_boolean()) {
        node.sort = Node::Sort::boolean;
        node.integer = boolean->get() ? 1 : 0;
    } else {
        node.sort = Node::Sort::date;
    }
    return node;
}

/// The usual ways in which text that went through another program stops being TOML.
std::string hint_for(const SourceFile& file, const Place& place, std::string_view cause) {
    if (place.line < 1 || std::cmp_greater(place.line, file.lines.size())) {
        return "";
    }
    const std::string& line = file.lines[place.line - 1];
    if (line.find('\r') != std::string::npos) {
        return "; save it with LF or CRLF line ends, not CR alone";
    }
    if (line.find("\u00A0") != std::string::npos) {
        return "; replace the no-break space with a plain one";
    }
    if (line.find("“") != std::string::npos || line.find("”") != std::string::npos) {
        return "; use straight quotes (\")";
    }
    if (line.find('\\') != std::string::npos) {
        return "; write paths with /";
    }
    const auto is_digit = [&](std::size_t at) { return at < line.size() && line[at] >= '0' && line[at] <= '9'; };
    const std::size_t comma = line.find(',');
    if (comma != std::string::npos && is_digit(comma - 1) && is_digit(comma + 1) && line.find('[') > comma) {
        return "; write decimals with a point";
    }
    if (cause.find("inline table") != std::string_view::npos && cause.ends_with("'\\n'")) {
        return "; a table in { } must stay on one line";
    }
    const std::size_t saw = cause.rfind("saw '");
    const bool saw_a_letter = saw != std::string_view::npos && std::isalpha(cause.at(saw + 5), std::locale::classic());
    if (saw_a_letter || cause.find("could not determine value type") != std::string_view::npos) {
        return R"(; text, and a number with a unit, go in quotes: "300 g")";
    }
    return "";
}

}  // namespace

std::optional<Node> parse_toml(std::string_view text, SourceFile& file, Report& report) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.find('\0') != std::string_view::npos) {
        report.add({&file}, "this is UTF-16 or binary; save it as UTF-8 text");
        return std::nullopt;
    }
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.remove_prefix(3);
    }
    for (const auto piece : std::views::split(text, '\n')) {
        std::string& line = file.lines.emplace_back(piece.begin(), piece.end());
        if (line.ends_with('\r')) {
            line.pop_back();
        }
    }
    try {
        return convert(toml::parse(text), file, report, 0);
    } catch (const toml::parse_error& error) {
        const Place place = place_of(error.source(), file);
        report.add(place, std::string(error.description()) + hint_for(file, place, error.description()));
        return std::nullopt;
    }
}

}  // namespace enfilade
