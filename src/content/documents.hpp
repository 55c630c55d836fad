#pragma once

#include "content/json.hpp"
#include "content/node.hpp"
#include "enfilade/content/content.hpp"

/// Described values in files of their own, outside any game's folder.
namespace enfilade {

/// As TOML writes it after a key, on one line.
[[nodiscard]] std::string toml_value(const Json& json);
/// In quotes, if it needs them.
[[nodiscard]] std::string toml_key(std::string_view key);

/// Nulls are left out. Its problems are reported against the file as a whole.
[[nodiscard]] Node node_of(const Json& json, const SourceFile& file);
/// As it is written. A date is null.
[[nodiscard]] Json json_of(const Node& node);

/// The error lists every problem, each with its place.
Result<> bind_document(const Node& node, const Content& content, const Type& type, void* value);
[[nodiscard]] Error error_of(Report report);

template <class T>
[[nodiscard]] Json json_of(const T& value, const Names* names) {
    return to_json(type_of<T>(), Field{}, &value, names, WithState::no);
}

}  // namespace enfilade
