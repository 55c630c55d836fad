#pragma once

#include "content/toml_text_layout.hpp"

/// Which element of a list became which.
namespace enfilade::patching {

/// For each element of the new list, its place in the old one, or `nowhere`. The value may have changed. `erased` may
/// point at the one old element that has gone, which the values cannot tell if it has a twin.
[[nodiscard]] std::vector<std::size_t> origins_of(const Json& old, const Json& wanted, const Json* erased);

/// The fewest steps that give a list those origins. All that is put in goes in first, so the list is never empty on
/// the way.
struct ListSteps {
    struct Insertion {
        /// In the list as it is by then.
        std::size_t at = 0;
        /// In the new list.
        std::size_t element = 0;
    };
    std::vector<Insertion> insertions;
    /// From the back.
    std::vector<std::size_t> removals;
};
[[nodiscard]] ListSteps steps_to(std::span<const std::size_t> origins, std::size_t old_size);

}  // namespace enfilade::patching
