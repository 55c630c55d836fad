#include "render/view.hpp"

#include <algorithm>

namespace enfilade {

Bounds Bounds::moved(const glm::mat4& matrix) const {
    const glm::mat3 sizes(glm::abs(Vec3(matrix[0])), glm::abs(Vec3(matrix[1])), glm::abs(Vec3(matrix[2])));
    return {matrix * glm::vec4(center, 1), sizes * half};
}

View::View(const Camera& camera, glm::ivec2 pixels, bool first_person)
    : axes(glm::mat3_cast(camera.rotation)), near(first_person ? 0.01F : 0.05F), scoped(camera.scoped()) {
    const float angle = first_person ? camera.first_person_field_of_view : camera.field_of_view;
    const Vec2 size(pixels);
    spread = std::tan(std::clamp(angle, 0.01F * degree, 170 * degree) / 2) * size / size.y;
    pixel = 2 * spread.y / size.y;
    if (first_person) {
        to_eye = glm::mat4(axes);
    } else {
        to_eye[3] = glm::vec4(-camera.position, 1);
    }
    projection[0][0] = 1 / spread.x;
    projection[1][1] = 1 / spread.y;
    projection[2][3] = -1;
    projection[3][2] = near;
    projection *= glm::mat4(glm::transpose(axes));
    sides_ = {axes * Vec3(1, 0, spread.x), axes * Vec3(-1, 0, spread.x), axes * Vec3(0, 1, spread.y),
              axes * Vec3(0, -1, spread.y)};
}

bool View::sees(const Bounds& bounds) const {
    return std::ranges::all_of(sides_, [&](const Vec3& outward) {
        return glm::dot(outward, bounds.center) <= glm::dot(glm::abs(outward), bounds.half);
    });
}

}  // namespace enfilade
