#include "render/quads.hpp"

namespace enfilade {

Quads::Quads() {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl::point_attributes(0, {3, 2, 4, 4});
    gl::enable_attributes(0, 4);
}

void Quads::add(const std::array<QuadCorner, 4>& corners) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
        corners_.push_back(corners[corner]);
    }
}

void Quads::add(const QuadCorner& middle, Vec3 across, Vec3 along, Vec2 uv_half) {
    const auto corner = [&](float x, float y) {
        return QuadCorner{middle.position + across * x + along * y, middle.uv + uv_half * Vec2(x, y), middle.color,
                          middle.detail};
    };
    add({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void Quads::flush(GLuint program) {
    if (corners_.empty()) {
        return;
    }
    glUseProgram(program);
    glBindVertexArray(layout_);
    gl::fill<QuadCorner>(GL_ARRAY_BUFFER, buffer_, corners_);
    gl::draw_triangles(corners_.size());
    corners_.clear();
}

}  // namespace enfilade
