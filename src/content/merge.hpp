#pragma once

#include "content/node.hpp"
#include "enfilade/core/type.hpp"

namespace enfilade {

/// The key that says which alternative a variant holds, unless the variant is inlined.
inline constexpr std::string_view variant_tag = "type";

/// What an optional holds; any other type itself.
[[nodiscard]] const Type& unwrapped(const Type& type);
/// The field that a key of a struct's table sets, looking also in what is inlined and in every alternative.
[[nodiscard]] const Field* field_for(const Type& type, std::string_view key);
[[nodiscard]] const Field* shorthand_of(const Type& record);
/// The inlined map that takes every key of a struct's table, or null.
[[nodiscard]] const Field* inlined_map_of(const Type& record);
/// Which alternative a tag names, in any letter case; the number of alternatives if none.
[[nodiscard]] std::size_t alternative_named(const Type& variant, std::string_view tag);

/// Lays `over` onto `base` as inheritance does: tables merge, and anything else replaces. The type, which may be null,
/// is what lets a shorthand, a former name or a change of variant meet what is inherited.
void merge(Node& base, const Node& over, const Type* type);

/// Removes the value at a dotted path. Returns false if there is none.
bool remove_path(Node& table, std::string_view path);

}  // namespace enfilade
