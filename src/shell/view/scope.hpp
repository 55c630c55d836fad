#pragma once

#include "shell/view/moment.hpp"
#include "shell/view/ring.hpp"
#include "shell/view/wrist.hpp"

namespace enfilade {

/// From this much aim on, the player sees through a scope and no longer sees the weapon.
inline constexpr float eye_at_scope = 0.7F;

/// Draws the scope of the weapon that the player holds, as it closes round the view and once they see through it.
/// The hands are not seen then, so the ring shines on its rim and the wrist's panel stands beside it.
void draw_scope(const World& world, const Moment& moment, const Camera& camera, glm::ivec2 pixels, const RingLook& ring,
                const Wrist& wrist, Overlay& overlay);

}  // namespace enfilade
