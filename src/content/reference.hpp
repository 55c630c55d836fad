#pragma once

#include "enfilade/content/vocabulary.hpp"

namespace enfilade {

/// The content reference as Markdown pages that link to each other, by file name. `README.md` is their index.
[[nodiscard]] std::map<std::string, std::string> reference_pages(const Vocabulary& vocabulary,
                                                                 std::span<const Type* const> logged_events);

}  // namespace enfilade
