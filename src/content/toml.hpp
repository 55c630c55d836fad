#pragma once

#include <optional>

#include "content/node.hpp"

namespace enfilade {

/// Fills in the file's text, and returns its top table, or reports why it has none.
[[nodiscard]] std::optional<Node> parse_toml(std::string_view text, SourceFile& file, Report& report);

}  // namespace enfilade
