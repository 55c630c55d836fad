#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <utility>

#include <epoxy/gl.h>
#include <glm/vec2.hpp>

/// Owners of OpenGL objects, and the few calls that every pass makes.
namespace enfilade::gl {

enum class Kind { buffer, vertex_array, texture, framebuffer, renderbuffer, program };

class Object {
public:
    Object() = default;
    explicit Object(Kind kind);
    Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object();

    operator GLuint() const { return name_; }

private:
    Kind kind_ = Kind::buffer;
    GLuint name_ = 0;
};

/// Each sampler of this name, in any shader, reads its own texture unit.
enum class Unit { picture, noise, shadows, glyphs, bloom, shade, bones };

void bind(Unit unit, GLuint texture, GLenum target = GL_TEXTURE_2D);

/// A texture that filters linearly and clamps. It is left bound to `Unit::picture`.
[[nodiscard]] Object make_texture(GLenum format, glm::ivec2 size, const void* rgba = nullptr);
/// Makes the texture at `Unit::picture` repeat, and gives it mipmaps.
void add_mipmaps(bool blend_levels, bool anisotropic);

/// Compiles one source twice, with VERTEX and then FRAGMENT defined. If that fails, the log is added to `errors`.
[[nodiscard]] Object make_program(const std::string& source, std::string& errors);

/// Points attributes from `first` on at consecutive groups of floats in the bound array buffer.
void point_attributes(GLuint first, std::initializer_list<int> floats, std::size_t offset = 0);
void enable_attributes(GLuint first, GLuint count, GLuint divisor = 0);

/// What has been drawn on this thread, and so with its current context.
struct Tally {
    std::size_t calls = 0;
    std::size_t triangles = 0;
};
[[nodiscard]] Tally& tally();

// Everything is drawn through these two, which count it.
void draw_triangles(std::size_t corners);
void draw_instances(std::size_t first_index, GLsizei indices, GLsizei instances);

template <class T>
void fill(GLenum target, GLuint buffer, std::span<const T> values, GLenum usage = GL_STREAM_DRAW) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), usage);
}

/// OpenGL takes places within a buffer as pointers.
[[nodiscard]] inline const void* at_byte(std::size_t offset) {
    return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

inline void set(GLenum capability, bool on) {
    on ? glEnable(capability) : glDisable(capability);
}

}  // namespace enfilade::gl
