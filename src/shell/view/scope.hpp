#pragma once

#include "render/scene.hpp"
#include "shell/view/moment.hpp"

namespace enfilade {

/// From this much aim on, the player sees through a scope and no longer sees the weapon.
inline constexpr float eye_at_scope = 0.7F;

/// Draws the scope of the weapon that the player holds, as it closes round the view and once they see through it.
void draw_scope(const World& world, const Moment& moment, const Camera& camera, glm::ivec2 pixels, Overlay& overlay);

}  // namespace enfilade
