#pragma once

#include "shell/view/lens.hpp"

namespace enfilade {

class World;

/// Where the player should make for: an armed portal, or else an objective's object, or else a course's next target.
[[nodiscard]] std::optional<Vec3> way_ahead(const World& world, Vec3 from);

/// A small mark over a place, with its distance. Out of the picture, it is an arrowhead that shows how to turn.
void draw_bearing(Vec3 place, const Camera& camera, const Lens& lens, float opacity, Overlay& overlay);

}  // namespace enfilade
