#pragma once

#include "content/toml_text_layout.hpp"

/// Turns the difference between two meanings into steps on a file's text. Nothing here checks the result.
namespace enfilade::patching {

/// `old` is what the text means. For `erased`, see `origins_of`.
[[nodiscard]] std::string changed_file(std::string_view text, const Json& old, const Json& wanted, const Json* erased);
[[nodiscard]] std::string renamed_in_file(std::string_view text, Keys path, const std::string& key);
/// Whether a table has a header or stands in braces, and is not only implied by the keys of what it holds.
[[nodiscard]] bool is_spelled_out(std::string_view text, Keys path);

}  // namespace enfilade::patching
