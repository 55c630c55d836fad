#include "enfilade/rules/pose/skeleton.hpp"

#include "rules/pose/chain.hpp"

namespace enfilade {

void fade(Transform& move, const Transform& toward, float share) {
    move.position += (toward.position - move.position) * share;
    move.rotation = faded(move.rotation, toward.rotation, share);
    move.scale += (toward.scale - move.scale) * share;
}

void fade(std::span<Transform> pose, std::span<const Transform> toward, float share) {
    for (std::size_t i = 0; i < pose.size(); ++i) {
        fade(pose[i], toward[i], share);
    }
}

void matrices_of(std::span<const Bone> bones, std::span<const Transform> pose, std::span<glm::mat4> matrices,
                 const glm::mat4& whole) {
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const Bone& bone = bones[i];
        const Transform& move = pose[i];
        glm::mat3 axes = glm::mat3_cast(move.rotation);
        if (move.scale != Vec3(1)) {
            const glm::mat3 own(bone.frame);
            axes *=
                glm::mat3(own[0] * move.scale.x, own[1] * move.scale.y, own[2] * move.scale.z) * glm::transpose(own);
        }
        const Vec3 pivot(bone.frame[3]);
        const glm::mat4 above = bone.parent == no_index ? whole : matrices[bone.parent];
        const auto carried = [&](Vec3 way) { return above[0] * way.x + above[1] * way.y + above[2] * way.z; };
        matrices[i] = {carried(axes[0]), carried(axes[1]), carried(axes[2]),
                       carried(pivot + move.position - axes * pivot) + above[3]};
    }
}

}  // namespace enfilade
