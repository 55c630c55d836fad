#pragma once

#include <string>
#include <string_view>

namespace enfilade {

/// A text file's bytes as UTF-8 with no byte-order mark. They may be UTF-8, UTF-16 or, failing those, Windows-1252.
[[nodiscard]] std::string as_utf8(std::string_view bytes);

}  // namespace enfilade
