#include "content/toml.hpp"

#include <algorithm>
#include <array>
#include <locale>

#include <toml++/toml.h>

#include "content/limits.hpp"
#include "content/toml_survey.hpp"

namespace enfilade {
namespace {

std::string too_deep() {
    return "values are nested more than " + std::to_string(limits::nesting) + " deep";
}

Place place_of(const toml::source_region& region, const SourceFile& file) {
    return {&file, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Node convert(const toml::node& from, const SourceFile& file, Report& report, int depth) {
    Node node{.place = place_of(from.source(), file)};
    node.key_place = node.place;
    if (depth > limits::nesting) {
        report.add(node.place, too_deep());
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

/// Whether the parser stopped at, or just after, a number such as 1,5.
bool is_at_decimal_comma(const Place& place) {
    const std::string_view line = place.file->line(place.line);
    const std::string_view before = place.before();
    const auto is_digit = [&](std::size_t at) { return at < line.size() && line[at] >= '0' && line[at] <= '9'; };
    return std::ranges::any_of(std::array{before.size(), before.find_last_not_of("0123456789 ")}, [&](std::size_t at) {
        return at < line.size() && line[at] == ',' && is_digit(at - 1) && is_digit(at + 1);
    });
}

/// The usual ways in which text that went through another program stops being TOML.
std::string hint_for(const Place& place, std::string_view cause) {
    const std::string_view line = place.file->line(place.line);
    const auto has = [&](std::string_view letter) { return line.find(letter) != std::string_view::npos; };
    if (cause.find("utf-8") != std::string_view::npos) {
        return "; save it as UTF-8 text";
    }
    if (is_at_decimal_comma(place)) {
        return "; write decimals with a point";
    }
    if (const std::string& text = place.file->text; has("\r") || (line.empty() && text.ends_with('\r'))) {
        return "; save it with LF or CRLF line ends, not CR alone";
    }
    if (has("\u00A0") || has("\u202F")) {
        return "; replace the no-break space with a plain one";
    }
    if (std::ranges::any_of(std::array{"“", "”", "„", "‘", "’", "«"}, has)) {
        return "; use straight quotes (\")";
    }
    if (has("−") || has("–")) {
        return "; use a plain minus sign (-)";
    }
    if (has("\\")) {
        return "; write paths with /";
    }
    if (has("= True") || has("= TRUE") || has("= False") || has("= FALSE")) {
        return "; write true and false in small letters";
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
    const TomlSurvey survey = survey_toml(text);
    file.text = text;
    file.values = survey.values;
    file.line_starts = {0};
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        file.line_starts.push_back(static_cast<std::uint32_t>(end + 1));
    }
    if (survey.too_deep_at) {
        const auto line = std::ranges::upper_bound(file.line_starts, *survey.too_deep_at) - file.line_starts.begin();
        report.add({&file, static_cast<int>(line), 1}, too_deep());
        return std::nullopt;
    }
    if (survey.values > limits::toml_values) {
        report.add({&file}, "it has more than " + std::to_string(limits::toml_values) + " values");
        return std::nullopt;
    }
    try {
        return convert(toml::parse(text), file, report, 0);
    } catch (const toml::parse_error& error) {
        const Place place = place_of(error.source(), file);
        report.add(place, std::string(error.description()) + hint_for(place, error.description()));
        return std::nullopt;
    }
}

}  // namespace enfilade
