#include "enfilade/core/transform.hpp"

namespace enfilade {

glm::mat4 Transform::matrix() const {
    glm::mat4 result = glm::mat4_cast(rotation);
    for (int axis = 0; axis < 3; ++axis) {
        result[axis] *= scale[axis];
    }
    result[3] = glm::vec4(position, 1);
    return result;
}

void Transform::describe(Fields<Transform>& fields) {
    fields.call("transform", "Where something is, how it is turned and how large it is.");
    fields.add("position", &Transform::position, "Right, up and back.").unit(Quantity::length).range(-1e8, 1e8);
    fields.add("rotation", &Transform::rotation, "Degrees about X (pitch), Y (yaw, to the left) and Z (roll).");
    fields.add("scale", &Transform::scale, "One factor, or one for each axis. A negative one mirrors.")
        .range(-1000, 1000);
    fields.check([](const Transform& transform, Faults& faults) {
        const Vec3 size = glm::abs(transform.scale);
        if (glm::min(size.x, glm::min(size.y, size.z)) < 1e-4F) {
            faults.push_back({"scale", "must be at least 0.0001 away from zero on every axis"});
        }
    });
}

}  // namespace enfilade
