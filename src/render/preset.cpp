#include "render/preset.hpp"

#include <algorithm>
#include <array>

#include <epoxy/gl.h>

namespace enfilade {

Preset choose_preset(Quality quality) {
    Preset preset;
    preset.device = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    preset.software =
        std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                            [&](const char* name) { return preset.device.find(name) != std::string::npos; });
    preset.clip_control = epoxy_has_gl_extension("GL_ARB_clip_control");
    if (quality == Quality::automatic) {
        quality = preset.software ? Quality::low : Quality::high;
    }
    preset.quality = quality;
    if (preset.high()) {
        preset.samples = 4;
        preset.shadow_size = 2048;
        preset.cascades = {8, 28, 110, 520};
        preset.lights = most_lights;
        preset.most_pixels = 4096 * 4096;
        preset.least_pixels = 0.4F;
    } else {
        preset.shadow_size = 1024;
        preset.cascades = {12, 48, 220};
        preset.shadow_lag = 3;
        preset.lights = 8;
        preset.most_pixels = preset.software ? 960 * 540 : 1920 * 1080;
        preset.least_pixels = 2;
    }
    return preset;
}

}  // namespace enfilade
