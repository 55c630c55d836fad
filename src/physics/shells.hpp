#pragma once

#include "physics/solid.hpp"

namespace enfilade {

/// The shell number of a triangle that encloses nothing.
inline constexpr std::uint32_t open_shell = 0;

/// For each triangle, the number of the closed shell that it is part of, or `open_shell`. A shell is the triangles that
/// are joined by edges; it is closed if it has no rim and some volume.
[[nodiscard]] std::vector<std::uint32_t> find_shells(const Triangles& triangles);

}  // namespace enfilade
