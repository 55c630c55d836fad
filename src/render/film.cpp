#include "render/film.hpp"

#include "render/shaders.hpp"

namespace enfilade {

Film::Film(const Preset& preset, std::string& errors)
    : preset_(preset), finish_(make_shader(preset, Shader::film, preset.high() ? "COMBINE" : "SMOOTH", errors)) {
    if (preset.high()) {
        extract_ = make_shader(preset, Shader::film, "EXTRACT", errors);
        blur_ = make_shader(preset, Shader::film, "BLUR", errors);
        creases_ = make_shader(preset, Shader::film, "CREASES", errors);
    }
}

glm::ivec2 Film::size_for(glm::ivec2 window, float scale) const {
    const Vec2 size(window);
    scale *= std::min(std::sqrt(preset_.most_pixels / (size.x * size.y)), 1.0F);
    return glm::max(glm::ivec2(glm::round(size * scale)), 1);
}

Film::Target Film::make_target(GLenum format, glm::ivec2 size) {
    size = glm::max(size, 1);
    Target target{gl::make_texture(format, size), gl::Object(gl::Kind::framebuffer), size};
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.texture, 0);
    return target;
}

void Film::resize(glm::ivec2 size) {
    picture_ = make_target(preset_.high() ? GL_RGBA16F : GL_RGBA8, size);
    depth_ = gl::make_texture(GL_DEPTH_COMPONENT32F, size);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_, 0);
    if (!preset_.high()) {
        return;
    }
    multisampled_ = gl::Object(gl::Kind::framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_);
    samples_.clear();
    for (const auto& [attachment, format] :
         {std::pair<GLenum, GLenum>{GL_COLOR_ATTACHMENT0, GL_RGBA16F}, {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F}}) {
        glBindRenderbuffer(GL_RENDERBUFFER, samples_.emplace_back(gl::Kind::renderbuffer));
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, preset_.samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, samples_.back());
    }
    bloom_.clear();
    for (glm::ivec2 level = size / 2; bloom_.empty() || level.y > 12; level /= 2) {
        bloom_.push_back(make_target(GL_RGBA16F, level));
    }
    shade_ = make_target(GL_R8, size);
    smooth_shade_ = make_target(GL_R8, size);
}

void Film::expose(glm::ivec2 size) {
    if (size != picture_.size) {
        resize(size);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, preset_.high() ? multisampled_ : picture_.framebuffer);
    glViewport(0, 0, size.x, size.y);
    glClear(GL_DEPTH_BUFFER_BIT);
    resolved_ = false;
}

void Film::cover(GLuint program) const {
    glUseProgram(program);
    glBindVertexArray(no_vertices_);
    gl::draw_triangles(3);
}

void Film::filter(GLuint program, GLuint source, const Target& target) const {
    gl::bind(gl::Unit::picture, source);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(0, 0, target.size.x, target.size.y);
    cover(program);
}

void Film::resolve() {
    const glm::ivec2 size = picture_.size;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture_.framebuffer);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
                      GL_NEAREST);

    filter(creases_, depth_, shade_);
    filter(blur_, shade_.texture, smooth_shade_);

    filter(extract_, picture_.texture, bloom_.front());
    for (std::size_t level = 1; level < bloom_.size(); ++level) {
        filter(blur_, bloom_[level - 1].texture, bloom_[level]);
    }
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, 0.6F);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (std::size_t level = bloom_.size() - 1; level > 0; --level) {
        filter(blur_, bloom_[level].texture, bloom_[level - 1]);
    }
    glDisable(GL_BLEND);
    gl::bind(gl::Unit::bloom, bloom_.front().texture);
    gl::bind(gl::Unit::shade, smooth_shade_.texture);
}

void Film::develop(glm::ivec2 window) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    if (preset_.high() && !std::exchange(resolved_, true)) {
        resolve();
    }
    gl::bind(gl::Unit::picture, picture_.texture);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, window.x, window.y);
    cover(finish_);
}

}  // namespace enfilade
