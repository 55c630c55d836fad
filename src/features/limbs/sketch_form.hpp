#pragma once

#include "enfilade/rules/limbs/hit_shape.hpp"
#include "enfilade/world/sketch.hpp"

namespace enfilade {

/// A hit shape's outline, at rest.
inline void sketch_form(Sketch& sketch, const HitForm& form, Color color) {
    if (const auto* sphere = std::get_if<HitSphere>(&form)) {
        sketch.sphere(sphere->position, sphere->radius, color);
    } else if (const auto* capsule = std::get_if<HitCapsule>(&form)) {
        sketch.capsule(capsule->from, capsule->to, capsule->radius, color);
    } else {
        const auto& box = std::get<HitBox>(form);
        sketch.box({box.position, box.rotation}, box.size, color);
    }
}

}  // namespace enfilade
