#pragma once

#include <optional>
#include <span>

#include "enfilade/core/math.hpp"

namespace enfilade {

/// A rectangle on a screen, with Y down.
struct Area {
    Vec2 corner{0};
    Vec2 size{0};

    [[nodiscard]] Vec2 end() const { return corner + size; }
    [[nodiscard]] Vec2 middle() const { return corner + size / 2.0F; }
    [[nodiscard]] bool holds(Vec2 point) const {
        return glm::all(glm::greaterThanEqual(point, corner)) && glm::all(glm::lessThan(point, end()));
    }
};

/// Where a pad's focus goes from `from`, along `way`, which is a unit step along one axis. It prefers what lies in
/// line, then what is near, then the earlier. Nothing if no area lies wholly that way.
[[nodiscard]] std::optional<std::size_t> next_focus(std::span<const Area> areas, const Area& from, Vec2 way);

}  // namespace enfilade
