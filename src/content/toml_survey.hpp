#pragma once

#include <optional>
#include <string_view>

namespace enfilade {

/// What TOML would cost to parse. toml++ has no bound on its memory, nor on its recursion through dotted keys.
struct TomlSurvey {
    /// About as many as it has, and no fewer.
    std::size_t values = 0;
    /// The first byte at which brackets, or the parts of a dotted key, go deeper than the limit.
    std::optional<std::size_t> too_deep_at;
};

[[nodiscard]] TomlSurvey survey_toml(std::string_view text);

}  // namespace enfilade
