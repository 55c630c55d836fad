#pragma once

#include "render/stage.hpp"
#include "shell/view/moment.hpp"

namespace enfilade {

/// What the player's grabber holds, if anything. It goes with the view in every frame, so that it never trails the
/// mouse, and what would fill the picture is seen through.
[[nodiscard]] std::optional<Viewer::Load> load_of(const World& world, const Moment& latest, const Moment& shown);

/// The threads of light from the grabber to its load.
void add_tether(const World& world, const Moment& moment, const Viewer& viewer, Scene& scene);

}  // namespace enfilade
