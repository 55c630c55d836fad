#include "content/toml_text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "content/documents.hpp"
#include "content/toml.hpp"
#include "content/toml_text_patcher.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace patching {
namespace {

constexpr std::size_t deepest_value = 64;

Json in_written_order(const Node& node) {
    if (node.is(Node::Sort::list)) {
        Json list = Json::array();
        for (const Node& item : node.items) {
            list.push_back(in_written_order(item));
        }
        return list;
    }
    if (!node.is(Node::Sort::table)) {
        return json_of(node);
    }
    std::vector<const Node*> entries;
    entries.reserve(node.items.size());
    for (const Node& item : node.items) {
        entries.push_back(&item);
    }
    std::ranges::sort(entries, {},
                      [](const Node* entry) { return std::pair(entry->key_place.line, entry->key_place.column); });
    Json table = Json::object();
    auto& pairs = table.get_ref<Json::object_t&>();
    pairs.reserve(entries.size());
    for (const Node* entry : entries) {
        pairs.emplace_back(entry->key, in_written_order(*entry));
    }
    return table;
}

bool nests_within(const Json& value, std::size_t depth) {
    return !value.is_structured() ||
           (depth > 0 && std::ranges::all_of(value, [&](const Json& item) { return nests_within(item, depth - 1); }));
}

std::optional<std::size_t> place_in_list(const std::string& key) {
    std::size_t place = 0;
    const auto [rest, error] = std::from_chars(key.data(), key.data() + key.size(), place);
    return error == std::errc() && rest == key.data() + key.size() ? std::optional(place) : std::nullopt;
}

/// Makes what is missing on the way.
Result<Json*> reach(Json& top, std::span<const std::string> path) {
    Json* at = &top;
    for (std::size_t depth = 0; depth < path.size(); ++depth) {
        if (at->is_array()) {
            const std::optional<std::size_t> place = place_in_list(path[depth]);
            if (!place || *place > at->size()) {
                return Error{dotted_keys(path.first(depth)) + " is a list of " + std::to_string(at->size()) +
                             ", and has no place " + in_quotes(path[depth])};
            }
            at = &(*at)[*place];
        } else if (at->is_object() || at->is_null()) {
            at = &(*at)[path[depth]];
        } else {
            return Error{dotted_keys(path.first(depth)) + " is " + toml_value(*at) + ", not a table"};
        }
    }
    return at;
}

bool same_tables(const Json::object_t& one, const Json::object_t& other) {
    const auto is_set = [](const auto& entry) { return !entry.second.is_null(); };
    if (std::ranges::count_if(one, is_set) != std::ranges::count_if(other, is_set)) {
        return false;
    }
    // The orders mostly agree, so the search goes on from the last find.
    auto next = other.begin();
    for (const auto& [key, value] : one) {
        if (value.is_null()) {
            continue;
        }
        const auto found = next != other.end() && next->first == key ? next : other.find(key);
        if (found == other.end() || !same_meaning(value, found->second)) {
            return false;
        }
        next = found + 1;
    }
    return true;
}

bool same_numbers(const Json& one, const Json& other) {
    const auto exactly = [](const Json& number) {
        if (number.is_number_float()) {
            return static_cast<long double>(number.get<double>());
        }
        return number.is_number_unsigned() ? static_cast<long double>(number.get<std::uint64_t>())
                                           : static_cast<long double>(number.get<std::int64_t>());
    };
    return exactly(one) == exactly(other) || (std::isnan(exactly(one)) && std::isnan(exactly(other)));
}

}  // namespace
}  // namespace patching

bool same_meaning(const Json& one, const Json& other) {
    if (one.is_object() && other.is_object()) {
        return patching::same_tables(one.get_ref<const Json::object_t&>(), other.get_ref<const Json::object_t&>());
    }
    if (one.is_array() && other.is_array()) {
        return std::ranges::equal(one.get_ref<const Json::array_t&>(), other.get_ref<const Json::array_t&>(),
                                  same_meaning);
    }
    return one.is_number() && other.is_number() ? patching::same_numbers(one, other) : one == other;
}

std::string dotted_keys(std::span<const std::string> path) {
    std::string text;
    for (const std::string& key : path) {
        text += (text.empty() ? "" : ".") + toml_key(key);
    }
    return text;
}

TomlText::TomlText(std::string name, std::shared_ptr<const std::string> text, Json meaning)
    : name_(std::move(name)), text_(std::move(text)), meaning_(std::make_shared<const Json>(std::move(meaning))) {}

Result<TomlText> TomlText::parse(std::string name, std::shared_ptr<const std::string> text) {
    SourceFile file{name};
    Report report;
    const std::optional<Node> top = parse_toml(*text, file, report);
    if (!top || report.count() > 0) {
        return error_of(std::move(report));
    }
    return TomlText(std::move(name), std::move(text), patching::in_written_order(*top));
}

Error TomlText::refusal(const KeyPath& path, const std::string& cause) const {
    return {name_ + ": cannot change " + (path.empty() ? "it" : dotted_keys(path)) + ": " + cause};
}

Result<TomlText> TomlText::checked(std::string text, const Json& wanted, const KeyPath& path) const {
    Result<TomlText> changed = parse(name_, std::make_shared<const std::string>(std::move(text)));
    if (!changed || !same_meaning(changed->meaning(), wanted)) {
        return refusal(path, "written as TOML, the value would not read back the same");
    }
    return changed;
}

Result<TomlText> TomlText::set(const KeyPath& path, const Json& value) const {
    if (value.is_null()) {
        return erase(path);
    }
    if (path.empty() && !value.is_object()) {
        return refusal(path, "a whole file is a table");
    }
    if (path.size() > patching::deepest_value || !patching::nests_within(value, patching::deepest_value)) {
        return refusal(path, "the value is nested too deeply");
    }
    Json wanted = meaning();
    const Result<Json*> place = patching::reach(wanted, path);
    if (!place) {
        return refusal(path, place.error().message);
    }
    if (same_meaning(**place, value)) {
        return *this;
    }
    **place = value;
    return checked(patching::changed_file(*text_, meaning(), wanted, nullptr), wanted, path);
}

Result<TomlText> TomlText::erase(const KeyPath& path, std::size_t needless) const {
    if (path.empty()) {
        return set(path, Json::object());
    }
    if (json_at(meaning(), path).is_null()) {
        return *this;
    }
    std::span<const std::string> gone = path;
    while (gone.size() > 1 && gone.size() - 1 <= needless) {
        const std::span<const std::string> holder = gone.first(gone.size() - 1);
        const Json& table = json_at(meaning(), holder);
        if (!table.is_object() || table.size() > 1 || patching::is_spelled_out(*text_, holder)) {
            break;
        }
        gone = holder;
    }
    Json wanted = meaning();
    const Result<Json*> holder = patching::reach(wanted, gone.first(gone.size() - 1));
    const std::optional<std::size_t> place = patching::place_in_list(gone.back());
    if (holder && (*holder)->is_object()) {
        (*holder)->erase(gone.back());
    } else if (holder && place) {
        (*holder)->erase(*place);
    } else {
        return refusal(path, "a place in a list is given in digits");
    }
    return checked(patching::changed_file(*text_, meaning(), wanted, &json_at(meaning(), gone)), wanted, path);
}

Result<TomlText> TomlText::rename(const KeyPath& path, const std::string& key) const {
    if (path.empty() || json_at(meaning(), path).is_null()) {
        return refusal(path, "there is no such key");
    }
    Json wanted = meaning();
    const Result<Json*> holder = patching::reach(wanted, std::span(path).first(path.size() - 1));
    if (!holder || !(*holder)->is_object()) {
        return refusal(path, "a place in a list has no name");
    }
    if (key == path.back()) {
        return *this;
    }
    Json& table = **holder;
    if (table.contains(key)) {
        return refusal(path, in_quotes(key) + " is taken");
    }
    Json value = std::move(table[path.back()]);
    table.erase(path.back());
    table[key] = std::move(value);
    return checked(patching::renamed_in_file(*text_, path, key), wanted, path);
}

}  // namespace enfilade
