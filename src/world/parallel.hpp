#pragma once

#include "enfilade/world/world.hpp"

namespace enfilade {

/// Calls `visit(index)` for 0 to `count`, under the terms of `World::in_parallel`.
void each_in_parallel(const World& world, std::size_t count, std::size_t grain, const auto& visit) {
    const auto work = [&](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last; ++index) {
            visit(index);
        }
    };
    world.in_parallel(count, grain, std::cref(work));
}

/// Calls `visit(entity, component)` for each that has a T.
template <class T>
void each_in_parallel(World& world, const auto& visit) {
    constexpr std::size_t grain = 128;
    const Rows<T> rows = world.each<T>();
    each_in_parallel(world, rows.size(), grain, [&](std::size_t row) { visit(rows[row].id, rows[row].value); });
}

}  // namespace enfilade
