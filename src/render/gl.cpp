#include "render/gl.hpp"

#include <array>
#include <numeric>

namespace enfilade::gl {

Object::Object(Kind kind) : kind_(kind) {
    switch (kind) {
        case Kind::buffer:
            glGenBuffers(1, &name_);
            break;
        case Kind::vertex_array:
            glGenVertexArrays(1, &name_);
            break;
        case Kind::texture:
            glGenTextures(1, &name_);
            break;
        case Kind::framebuffer:
            glGenFramebuffers(1, &name_);
            break;
        case Kind::renderbuffer:
            glGenRenderbuffers(1, &name_);
            break;
        case Kind::program:
            name_ = glCreateProgram();
            break;
    }
}

Object::~Object() {
    if (name_ == 0) {
        return;
    }
    switch (kind_) {
        case Kind::buffer:
            glDeleteBuffers(1, &name_);
            break;
        case Kind::vertex_array:
            glDeleteVertexArrays(1, &name_);
            break;
        case Kind::texture:
            glDeleteTextures(1, &name_);
            break;
        case Kind::framebuffer:
            glDeleteFramebuffers(1, &name_);
            break;
        case Kind::renderbuffer:
            glDeleteRenderbuffers(1, &name_);
            break;
        case Kind::program:
            glDeleteProgram(name_);
            break;
    }
}

void bind(Unit unit, GLuint texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
}

Object make_texture(GLenum format, glm::ivec2 size, const void* rgba) {
    Object texture(Kind::texture);
    bind(Unit::picture, texture);
    const GLenum channels = format == GL_DEPTH_COMPONENT32F ? GL_DEPTH_COMPONENT : GL_RGBA;
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, channels, GL_UNSIGNED_BYTE, rgba);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void add_mipmaps(bool blend_levels, bool anisotropic) {
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    blend_levels ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    if (anisotropic && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
}

Object make_program(const std::string& source, std::string& errors) {
    Object program(Kind::program);
    std::array<char, 2048> log{};
    std::string logs;
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::array texts{
            "#version 410 core\n",
            stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define PASS out\n" : "#define FRAGMENT\n#define PASS in\n",
            source.c_str()};
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, texts.size(), texts.data(), nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        logs += log.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        errors += logs + log.data() + "\n";
        return program;
    }
    glUseProgram(program);
    GLint unit = 0;
    for (const char* sampler : {"picture", "noise", "shadows", "glyphs", "bloom", "shade", "bones"}) {
        glUniform1i(glGetUniformLocation(program, sampler), unit++);
    }
    return program;
}

void point_attributes(GLuint first, std::initializer_list<int> floats, std::size_t offset) {
    const auto stride = static_cast<GLsizei>(std::reduce(floats.begin(), floats.end()) * sizeof(float));
    for (const int count : floats) {
        glVertexAttribPointer(first++, count, GL_FLOAT, GL_FALSE, stride, at_byte(offset));
        offset += count * sizeof(float);
    }
}

void enable_attributes(GLuint first, GLuint count, GLuint divisor) {
    for (GLuint attribute = first; attribute < first + count; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, divisor);
    }
}

Tally& tally() {
    thread_local Tally drawn;
    return drawn;
}

void draw_triangles(std::size_t corners) {
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners));
    ++tally().calls;
    tally().triangles += corners / 3;
}

void draw_instances(std::size_t first_index, GLsizei indices, GLsizei instances) {
    glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, at_byte(first_index * sizeof(GLuint)), instances);
    ++tally().calls;
    tally().triangles += static_cast<std::size_t>(indices / 3) * instances;
}

}  // namespace enfilade::gl
