#pragma once

#include "enfilade/core/random.hpp"

namespace enfilade {

/// The air as it was measured at one height. Above that it cools by 6.5 °C a kilometre, and thins.
struct Air {
    float temperature = 15;
    float pressure = 101325;
    float humidity = 0;
    /// How far Y = 0 lies above where the air was measured.
    float altitude = 0;

    static void describe(Fields<Air>& fields);
};

/// In kg/m³, at the height `y`.
[[nodiscard]] float air_density(const Air& air, float y = 0);
/// In m/s, at the height `y`.
[[nodiscard]] float speed_of_sound(const Air& air, float y = 0);

/// The same everywhere at any one time.
struct Wind {
    Vec3 velocity{0};
    /// The most by which gusts change the velocity. They are level.
    float gusts = 0;
    float gust_period = 8;

    static void describe(Fields<Wind>& fields);
};

/// All that bullets feel but gravity. The defaults are the standard atmosphere at sea level, and still.
struct Weather {
    Air air;
    Wind wind;

    static void describe(Fields<Weather>& fields);
};

/// The weather at one moment, from which its gusts at every other moment follow.
struct Conditions {
    Weather weather;
    /// Chooses the pattern of gusts. Keep it the same from step to step.
    Random seed;
    double time = 0;
};

/// The air's velocity `later` seconds after the moment. It depends on nothing else, and changes smoothly.
[[nodiscard]] Vec3 wind_at(const Conditions& conditions, double later = 0);

}  // namespace enfilade
