#pragma once

#include <functional>

#include "enfilade/core/type.hpp"

/// What the reference says of one key, in Markdown.
namespace enfilade::reference {

/// Links to the section of a struct or an enum, or to the page of a reference's kind or an `AnyOf`'s family.
using Linker = std::function<std::string(const Type& type, std::string_view text)>;

[[nodiscard]] std::string code(std::string_view text);
/// A doc, safe within a table.
[[nodiscard]] std::string prose(std::string_view doc);

/// With its unit and range. `preset` is the default, or null if there is none.
[[nodiscard]] std::string type_cell(const Type& type, const Field& field, const void* preset, const Linker& link);
/// Of a struct, only what differs from the struct's own defaults.
[[nodiscard]] std::string default_cell(const Field& field, const void* preset);
/// " Formerly `a`.", or nothing.
[[nodiscard]] std::string former_names_note(std::span<const std::string_view> names);

}  // namespace enfilade::reference
