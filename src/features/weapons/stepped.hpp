#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace enfilade {

/// The entry `by` places on from `current`, going round. One that is not listed counts as the first.
template <class T>
T stepped(const std::vector<T>& list, const std::optional<T>& current, int by) {
    if (list.empty()) {
        return {};
    }
    const auto found = std::ranges::find(list, current.value_or(list.front()));
    const std::ptrdiff_t index = found == list.end() ? 0 : found - list.begin();
    return list[(index + by + std::ssize(list)) % std::ssize(list)];
}

}  // namespace enfilade
