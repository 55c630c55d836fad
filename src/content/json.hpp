#pragma once

#include <nlohmann/json.hpp>

#include "enfilade/core/codec.hpp"

namespace enfilade {

using Json = nlohmann::ordered_json;

enum class WithState { no, yes };

/// A described value as content would write it: references by name, angles in degrees, colours as "#rrggbb".
/// An empty optional, reference or entity is null; without state, null fields are left out too.
[[nodiscard]] Json to_json(const Type& type, const Field& field, const void* value, const Names* names,
                           WithState state);

/// Text that is not UTF-8 is mended rather than refused.
[[nodiscard]] std::string json_text(const Json& json, int indent = -1);

}  // namespace enfilade
