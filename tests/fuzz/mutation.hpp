#pragma once

#include "content/json.hpp"
#include "enfilade/core/random.hpp"

/// Changes that keep an input well formed, so that it gets past the parser to the code that uses its values.
namespace enfilade::fuzz {

/// Makes a few changes: extreme numbers, names from elsewhere in the tree, and entries dropped, doubled or grafted.
void mutate_tree(Json& root, Random& random);

/// Encoded values, after a change to them as a tree. A struct is an object, and nested encodings are opened.
[[nodiscard]] std::string edit_encoded(std::string_view bytes, const std::function<void(Json&)>& edit);

/// These two give nothing for an input that does not parse.
[[nodiscard]] std::string mutate_encoded(std::string_view bytes, Random& random);
[[nodiscard]] std::string mutate_toml(std::string_view text, Random& random);

/// Null if it does not parse.
[[nodiscard]] Json tree_of_toml(std::string_view text);
[[nodiscard]] std::string toml_of_tree(const Json& tree);

}  // namespace enfilade::fuzz
