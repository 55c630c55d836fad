#pragma once

#include <string_view>

namespace enfilade {

/// The library's release, as in "1.2.0".
[[nodiscard]] std::string_view version();

}  // namespace enfilade
