#pragma once

#include "enfilade/rules/ballistics/weather.hpp"

namespace enfilade {

/// Density goes with absolute temperature to this power, as both fall with height.
inline constexpr float thinning_exponent = 4.255876F;
/// Far above and below where the air was measured, its temperature is held to these shares of what was measured.
inline constexpr float coldest_share = 0.2F;
inline constexpr float warmest_share = 1.5F;

/// The air of one step, in the form that the step uses.
struct Atmosphere {
    explicit Atmosphere(const Air& air, Vec3 air_velocity = Vec3(0));

    /// The absolute temperature at the height `y`, as a share of the one measured.
    [[nodiscard]] float warmth_at(float y) const {
        const float share = 1 - cooling * (y + altitude);
        const float floored = share > coldest_share ? share : coldest_share;
        return floored < warmest_share ? floored : warmest_share;
    }

    /// These three are as measured.
    float kelvin;
    float density;
    float sound_speed;
    /// The share of the temperature lost with each metre.
    float cooling;
    float altitude;
    Vec3 wind;
};

}  // namespace enfilade
