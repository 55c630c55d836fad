#pragma once

#include <array>
#include <vector>

#include "enfilade/core/math.hpp"
#include "render/gl.hpp"

namespace enfilade {

/// What `uv` and `detail` mean is up to the shader.
struct QuadCorner {
    Vec3 position{0};
    Vec2 uv{0};
    glm::vec4 color{1};
    glm::vec4 detail{0};
};

/// Quadrilaterals that are built anew for each frame.
class Quads {
public:
    Quads();

    /// In order around it.
    void add(const std::array<QuadCorner, 4>& corners);
    /// The parallelogram `middle ± across ± along`, over which `uv` runs `± uv_half`.
    void add(const QuadCorner& middle, Vec3 across, Vec3 along, Vec2 uv_half = Vec2(1));
    /// Draws and forgets them.
    void flush(GLuint program);

private:
    gl::Object layout_{gl::Kind::vertex_array};
    gl::Object buffer_{gl::Kind::buffer};
    std::vector<QuadCorner> corners_;
};

}  // namespace enfilade
