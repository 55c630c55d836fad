#pragma once

#include <string>
#include <vector>

#include "render/renderer.hpp"

namespace enfilade {

inline constexpr int most_cascades = 4;
inline constexpr int most_lights = 32;

/// What a quality means on the graphics card at hand.
struct Preset {
    Quality quality = Quality::high;
    std::string device;
    bool software = false;
    /// Depth is exact at long range only if it falls from 1 to 0. Without this extension, shaders write it themselves.
    bool clip_control = false;
    int samples = 0;
    int shadow_size = 0;
    /// Half the width of each shadow cascade, in metres.
    std::vector<float> cascades;
    /// For how many frames a far cascade may lag behind what moves in it, for each step outward.
    int shadow_lag = 0;
    int lights = 0;
    /// A larger picture is drawn at this many pixels and stretched; its overlay is not.
    float most_pixels = 0;
    /// Things less than this many pixels across are left out.
    float least_pixels = 0;

    [[nodiscard]] bool high() const { return quality == Quality::high; }
};

/// Asks the current context.
[[nodiscard]] Preset choose_preset(Quality quality);

}  // namespace enfilade
