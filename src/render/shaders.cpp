#include "render/shaders.hpp"

#include "render/glsl/film.hpp"
#include "render/glsl/light.hpp"
#include "render/glsl/sprites.hpp"
#include "render/glsl/surfaces.hpp"

namespace enfilade {
namespace {

std::string source_of(Shader shader) {
    switch (shader) {
        case Shader::surface:
            return std::string(glsl::instance) + glsl::patterns + glsl::surface;
        case Shader::caster:
            return std::string(glsl::instance) + glsl::caster;
        case Shader::sky:
            return std::string(glsl::whole_screen) + glsl::sky;
        case Shader::paint:
            return std::string(glsl::quad) + glsl::paint;
        case Shader::airborne:
            return std::string(glsl::quad) + glsl::airborne;
        case Shader::overlay:
            return std::string(glsl::quad) + glsl::overlay;
        case Shader::display:
            return std::string(glsl::quad) + glsl::display;
        case Shader::film:
            return std::string(glsl::whole_screen) + glsl::film;
    }
    broken("unknown shader");
}

}  // namespace

gl::Object make_shader(const Preset& preset, Shader shader, std::string_view variant, std::string& errors) {
    std::string source = "#define " + std::string(variant) + "\n";
    for (const auto& [name, value] : {std::pair{"HIGH", preset.high() ? 1 : 0},
                                      {"CLIP_CONTROL", preset.clip_control ? 1 : 0},
                                      {"CASCADES", static_cast<int>(preset.cascades.size())},
                                      {"SHADOW_SIZE", preset.shadow_size},
                                      {"MOST_CASCADES", most_cascades},
                                      {"MOST_LIGHTS", most_lights}}) {
        source += std::string("#define ") + name + " " + std::to_string(value) + "\n";
    }
    return gl::make_program(source + glsl::frame + glsl::light + source_of(shader), errors);
}

}  // namespace enfilade
