#pragma once

#include <glm/mat4x4.hpp>

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// Scales, then rotates, then moves. A negative scale mirrors.
struct Transform {
    Vec3 position{0};
    Quat rotation = unrotated;
    Vec3 scale{1};

    /// Takes a point from the thing's own space to the space that it stands in.
    [[nodiscard]] Vec3 apply(Vec3 point) const { return position + rotation * (scale * point); }
    /// The same as `apply`.
    [[nodiscard]] glm::mat4 matrix() const;

    static void describe(Fields<Transform>& fields);
};

}  // namespace enfilade
