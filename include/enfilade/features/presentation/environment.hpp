#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// A level's sky, daylight and air, as they are seen: a part of a level, and a resource. The defaults are a clear
/// afternoon.
struct Environment {
    /// Toward the sun, of any length but zero.
    Vec3 sun_direction{-0.62F, 0.6F, 0.42F};
    Color sun_color{1.0F, 0.94F, 0.82F};
    float sun_intensity = 1;
    /// The angle across its disc. Shadows are as sharp at any size.
    float sun_size = 2.3F * degree;
    /// The moon lights the level once the sun is under the horizon.
    Vec3 moon_direction{0.45F, 0.5F, -0.74F};
    float moon_intensity = 0.1F;
    Color sky_color{0.24F, 0.48F, 0.82F};
    Color horizon_color{0.76F, 0.85F, 0.92F};
    Color ground_color{0.56F, 0.52F, 0.42F};
    float ambient = 1;
    float clouds = 0.4F;
    Color cloud_color{1.0F, 0.98F, 0.95F};
    float fog_distance = 4000;
    float exposure = 1;

    static void describe(Fields<Environment>& fields);
};

}  // namespace enfilade
