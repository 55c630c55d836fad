#pragma once

#include <span>

#include "enfilade/core/transform.hpp"

/// A skeleton is a list of bones, parents first. A pose is a list of moves, one `Transform` for each bone: it is scaled
/// along its own axes, turned about its pivot and moved, and then carried by its parent. Turns and moves are in the
/// axes that the body has at rest, so they mean the same however a modeller happened to point the bones.
namespace enfilade {

/// One joint. Its parent is a place in the same list.
struct Bone {
    std::string name;
    std::uint32_t parent = no_index;
    /// Its pivot and axes at rest, in the body's space. It neither scales nor mirrors.
    glm::mat4 frame{1};
};

/// Takes a move part of the way to another. It turns the shorter way round.
void fade(Transform& move, const Transform& toward, float share);
/// Cross-fades a pose toward another of the same skeleton.
void fade(std::span<Transform> pose, std::span<const Transform> toward, float share);

/// For each bone, the matrix that takes what it carries from rest to the pose. `whole` then moves the whole body.
void matrices_of(std::span<const Bone> bones, std::span<const Transform> pose, std::span<glm::mat4> matrices,
                 const glm::mat4& whole = glm::mat4(1));

}  // namespace enfilade
