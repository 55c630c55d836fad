#pragma once

#include "render/gl.hpp"
#include "render/preset.hpp"

namespace enfilade {

enum class Shader { surface, caster, sky, paint, airborne, overlay, display, film };

/// `variant` is defined as a macro. Choices are made this way, and not by branches, because a software rasteriser pays
/// for both sides of a branch.
[[nodiscard]] gl::Object make_shader(const Preset& preset, Shader shader, std::string_view variant,
                                     std::string& errors);

}  // namespace enfilade
