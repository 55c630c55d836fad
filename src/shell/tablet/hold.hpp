#pragma once

#include "render/scene.hpp"

namespace enfilade {

/// Where the tablet is in a picture. Fully raised, its screen faces the eye and lies on whole pixels, one for each
/// texel.
struct TabletHold {
    TabletHold(float screen_width, float raised, float first_person_field_of_view, glm::ivec2 window);

    /// The raised screen, in the window's pixels.
    glm::ivec2 corner{0};
    glm::ivec2 pixels{1};
    /// In the eye's space: of the model, and of the screen as a `Display` takes it.
    glm::mat4 body{1};
    glm::mat4 screen{1};
};

}  // namespace enfilade
