#pragma once

#include "content/toml_text_writer.hpp"

namespace enfilade::patching {

/// The text of a list in brackets, with its elements put where `origins` says and those that have none written anew.
/// An element that has its lines to itself takes its comments along.
[[nodiscard]] std::string rearranged_list(std::string text, std::span<const std::size_t> origins, const Json& wanted,
                                          const TomlMargin& margin);

}  // namespace enfilade::patching
