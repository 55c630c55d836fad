#pragma once

#include <array>
#include <span>
#include <vector>

#include "enfilade/core/math.hpp"

/// Closed polygons in a plane.
namespace enfilade {

using Outline = std::vector<Vec2>;
using Corners = std::array<std::size_t, 3>;

/// The same polygon, counter-clockwise, without repeated corners or corners in the middle of a straight edge.
[[nodiscard]] Outline tidied(Outline outline);

/// Whether it encloses an area, counter-clockwise, and neither crosses nor touches itself.
[[nodiscard]] bool is_simple(const Outline& outline);

/// The rest take a tidied, simple outline.
[[nodiscard]] bool is_convex_outline(const Outline& outline);
[[nodiscard]] std::vector<Corners> triangulate(const Outline& outline);
/// Moves every edge inward by `distance`, or by less if there is no room. Returns the distance used.
float inset(Outline& outline, float distance);

}  // namespace enfilade
