#include "render/display_pass.hpp"

#include "render/shaders.hpp"

namespace enfilade {

DisplayPass::DisplayPass(const Preset& preset, std::string& errors)
    : program_(make_shader(preset, Shader::display, "PLAIN", errors)) {}

void DisplayPass::draw(const Display& display, const Camera& camera, glm::ivec2 window, OverlayPass& overlay) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (size_ != display.pixels) {
        size_ = display.pixels;
        texture_ = gl::make_texture(GL_RGBA8, size_);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }
    gl::bind(gl::Unit::picture, 0);
    glViewport(0, 0, size_.x, size_.y);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    overlay.draw(display.drawing, size_);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, window.x, window.y);
    gl::bind(gl::Unit::picture, texture_);
    const Vec2 spread = Vec2(window) / static_cast<float>(window.y) * std::tan(camera.first_person_field_of_view / 2);
    const auto corner = [&](float x, float y) {
        const Vec3 place = display.matrix * glm::vec4(x, y, 0, 1);
        return QuadCorner{{Vec2(place) / spread, -place.z}, (Vec2(x, y) + 1.0F) / 2.0F, glm::vec4(display.brightness)};
    };
    quads_.add({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
    quads_.flush(program_);
}

}  // namespace enfilade
