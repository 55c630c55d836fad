#pragma once

#include "render/gl.hpp"
#include "render/preset.hpp"

namespace enfilade {

/// What a scene is drawn onto, and the passes that take it from there to the window: on `high`, multisampling, shade in
/// creases and bloom; on `low`, one pass that smooths edges.
class Film {
public:
    Film(const Preset& preset, std::string& errors);

    /// The size at which a window of this size is drawn.
    [[nodiscard]] glm::ivec2 size_for(glm::ivec2 window, float scale) const;
    /// Binds the film, with its depth cleared.
    void expose(glm::ivec2 size);
    /// Covers whatever is bound with one triangle.
    void cover(GLuint program) const;
    /// Leaves the window's back buffer bound. One exposure may be developed many times.
    void develop(glm::ivec2 window);

private:
    struct Target {
        gl::Object texture;
        gl::Object framebuffer;
        glm::ivec2 size{0};
    };

    static Target make_target(GLenum format, glm::ivec2 size);
    void resize(glm::ivec2 size);
    void filter(GLuint program, GLuint source, const Target& target) const;
    void resolve();

    const Preset& preset_;
    gl::Object no_vertices_{gl::Kind::vertex_array};
    gl::Object finish_;
    gl::Object extract_;
    gl::Object blur_;
    gl::Object creases_;

    Target picture_;
    gl::Object depth_;
    gl::Object multisampled_;
    std::vector<gl::Object> samples_;
    std::vector<Target> bloom_;
    Target shade_;
    Target smooth_shade_;
    bool resolved_ = false;
};

}  // namespace enfilade
