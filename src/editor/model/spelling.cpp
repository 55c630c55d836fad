#include "editor/model/spelling.hpp"

#include <algorithm>
#include <ranges>

#include "content/documents.hpp"
#include "content/merge.hpp"
#include "core/text.hpp"

namespace enfilade::editor {
namespace {

/// The key as it is spelled now, and its type if that is known.
std::pair<std::string, const Type*> meaning_of(const std::string& key, const Type& table, const Names& names) {
    if (table.form == Form::map) {
        return {key, &table.element()};
    }
    if (table.form == Form::open) {
        const Type* member = member_called(names, table, key);
        return {member != nullptr ? std::string(member->name) : key, member};
    }
    const Field* field = field_for(table, key);
    return field != nullptr ? std::pair(std::string(field->name), &field->type()) : std::pair(key, nullptr);
}

/// Elements that have only moved keep their spelling.
Json respelled_list(const Json& list, const Json& before, const Type& element, const Names& names) {
    std::vector<Json> earlier;
    for (std::size_t i = 0; before.is_array() && i < before.size(); ++i) {
        earlier.push_back(spelled(before[i], element, names));
    }
    Json written = Json::array();
    for (std::size_t i = 0; i < list.size(); ++i) {
        const auto is_it = [&](const Json& other) { return same_meaning(other, list[i]); };
        const bool has_stayed = i < earlier.size() && is_it(earlier[i]);
        const std::size_t was = has_stayed ? i : std::ranges::find_if(earlier, is_it) - earlier.begin();
        written.push_back(was < earlier.size()
                              ? before[was]
                              : respelled(list[i], list.size() == earlier.size() ? before[i] : Json(), element, names));
    }
    return written;
}

Json respelled_table(const Json& table, const Json& before, const Type& type, const Names& names) {
    std::map<std::string, std::string> earlier_keys;
    for (const auto& [key, value] : before.items()) {
        if (before.is_object()) {
            earlier_keys[meaning_of(key, type, names).first] = key;
        }
    }
    const Field* shorthand = shorthand_of(type);
    Json written = Json::object();
    for (const auto& [key, value] : table.items()) {
        const std::string as_before = earlier_keys.contains(key) ? earlier_keys.at(key) : key;
        const bool was_plain = shorthand != nullptr && shorthand->name == key && !before.is_object();
        const Type* inner = meaning_of(key, type, names).second;
        written[as_before] = inner != nullptr
                                 ? respelled(value, was_plain ? before : entry_of(before, as_before), *inner, names)
                                 : value;
    }
    const bool was_table = before.is_object() && (type.form != Form::open || before.contains(written.begin().key()));
    if (written.size() != 1 || was_table) {
        return written;
    }
    if (type.form == Form::open && written.front() == Json::object()) {
        return written.begin().key();
    }
    const bool may_be_plain = shorthand != nullptr && table.contains(shorthand->name) && !written.front().is_object();
    return may_be_plain ? written.front() : written;
}

}  // namespace

const Type& written_type(const Type& type) {
    const Field* map = inlined_map_of(unwrapped(type));
    return map != nullptr ? map->type() : unwrapped(type);
}

const Type* member_called(const Names& names, const Type& open, std::string_view name) {
    const std::span<const Type* const> members = names.members_of(open.name);
    const auto found = std::ranges::find_if(members, [&](const Type* member) { return member->is_called(name); });
    return found != members.end() ? *found : nullptr;
}

Json spelled(const Json& written, const Type& type, const Names& names) {
    const Type& as_written = written_type(type);
    if (as_written.form == Form::open && written.is_string()) {
        return {{meaning_of(written, as_written, names).first, Json::object()}};
    }
    if (const Field* shorthand = shorthand_of(as_written); shorthand != nullptr && !written.is_object()) {
        return written.is_null() ? written : Json{{shorthand->name, spelled(written, shorthand->type(), names)}};
    }
    Json value = written;
    if (written.is_array() && as_written.form == Form::list) {
        for (Json& element : value) {
            element = spelled(element, as_written.element(), names);
        }
    } else if (written.is_object()) {
        value.clear();
        for (const auto& [key, entry] : written.items()) {
            const auto [name, inner] = meaning_of(key, as_written, names);
            value[written.contains(name) ? key : name] = inner != nullptr ? spelled(entry, *inner, names) : entry;
        }
    }
    return value;
}

Json respelled(const Json& value, const Json& before, const Type& type, const Names& names) {
    if (same_meaning(spelled(before, type, names), value)) {
        return before;
    }
    const Type& as_written = written_type(type);
    if (value.is_array() && as_written.form == Form::list) {
        return respelled_list(value, before, as_written.element(), names);
    }
    return value.is_object() && !value.empty() ? respelled_table(value, before, as_written, names) : value;
}

std::string in_brief(const Json& value) {
    if (!value.is_structured()) {
        return value.is_string() || value.is_null() ? text_in(value) : toml_value(value);
    }
    std::string brief;
    for (const auto& [key, entry] : value.items()) {
        const std::string inner = entry.is_object() && entry.size() > 1 ? "(" + in_brief(entry) + ")" : in_brief(entry);
        brief += brief.empty() ? "" : ", ";
        brief += value.is_array() ? in_brief(entry) : std::string(key).append(inner.empty() ? "" : " ").append(inner);
    }
    return brief;
}

std::string text_in(const Json& value) {
    return value.is_string() ? value.get<std::string>() : std::string();
}

const Json& entry_of(const Json& table, std::string_view key) {
    const std::string whole(key);
    return json_at(table, {&whole, 1});
}

KeyPath operator/(KeyPath path, std::string key) {
    path.push_back(std::move(key));
    return path;
}

KeyPath operator/(KeyPath path, const KeyPath& rest) {
    path.insert(path.end(), rest.begin(), rest.end());
    return path;
}

KeyPath head_of(const KeyPath& path, std::size_t count) {
    return {path.begin(), path.begin() + static_cast<std::ptrdiff_t>(std::min(count, path.size()))};
}

bool begins_with(const KeyPath& path, const KeyPath& head) {
    return path.size() >= head.size() && std::equal(head.begin(), head.end(), path.begin());
}

std::string dotted(const KeyPath& path) {
    std::string text;
    for (const std::string& key : path) {
        text = join_path(text, key);
    }
    return text;
}

KeyPath undotted(std::string_view path) {
    KeyPath keys;
    for (const auto key : std::views::split(path, '.')) {
        keys.emplace_back(key.begin(), key.end());
    }
    return keys;
}

}  // namespace enfilade::editor
