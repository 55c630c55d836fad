#pragma once

#include "content/catalogue.hpp"
#include "content/toml_text.hpp"

/// Content may say one thing in several ways. The editor works on the longest, and writes back the way that was there.
namespace enfilade::editor {

/// What content writes for a type: what an optional holds, or the map that takes a struct's whole table.
[[nodiscard]] const Type& written_type(const Type& type);
/// The member of an `AnyOf`'s family that has this name, or null.
[[nodiscard]] const Type* member_called(const Names& names, const Type& open, std::string_view name);

/// With shorthands and bare names as tables, and each field under its present name. What it cannot place is kept.
[[nodiscard]] Json spelled(const Json& written, const Type& type, const Names& names);
/// The way back. What has not changed is spelled as it was `before`, and what is new as briefly as it can be.
[[nodiscard]] Json respelled(const Json& value, const Json& before, const Type& type, const Names& names);

/// On one line, without brackets or quotes: "object gate, by 2".
[[nodiscard]] std::string in_brief(const Json& value);
/// Empty unless it is a text.
[[nodiscard]] std::string text_in(const Json& value);
[[nodiscard]] const Json& entry_of(const Json& table, std::string_view key);

[[nodiscard]] KeyPath operator/(KeyPath path, std::string key);
[[nodiscard]] KeyPath operator/(KeyPath path, const KeyPath& rest);
/// Its first `count` keys.
[[nodiscard]] KeyPath head_of(const KeyPath& path, std::size_t count);
[[nodiscard]] bool begins_with(const KeyPath& path, const KeyPath& head);
[[nodiscard]] std::string dotted(const KeyPath& path);
[[nodiscard]] KeyPath undotted(std::string_view path);

}  // namespace enfilade::editor
