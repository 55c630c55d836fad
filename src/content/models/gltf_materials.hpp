#pragma once

#include <assimp/scene.h>
#include <glm/mat3x2.hpp>

#include "enfilade/content/model.hpp"

namespace enfilade {

/// How a glTF material is drawn.
struct GltfLook {
    /// With no mesh.
    Model::Piece piece;
    unsigned uv_set = 0;
    glm::mat3x2 uv_transform{1};
};

/// One for each material of the scene, which was read from the model at `path`.
Result<std::vector<GltfLook>> read_looks(const aiScene& scene, const std::string& path,
                                         const Preparation::FileReader& read);

/// glTF's factors and vertex colours are linear.
[[nodiscard]] Color from_linear(Vec3 light, float alpha);

}  // namespace enfilade
