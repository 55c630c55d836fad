#include "render/scene.hpp"

namespace enfilade {

Vec3 Layer::place_of(const MeshInstance& instance, std::size_t vertex) const {
    const glm::vec4 rest(instance.mesh->vertices[vertex].position, 1);
    if (!instance.skinning || instance.mesh->weights.empty()) {
        return instance.matrix * rest;
    }
    const SkinWeights& weights = instance.mesh->weights[vertex];
    glm::vec4 bent(0);
    for (std::size_t i = 0; i < weights.nodes.size(); ++i) {
        const std::uint32_t node = weights.nodes[i];
        bent += (node == no_index ? rest : bones[instance.skinning->first + node] * rest) * weights.shares[i];
    }
    return instance.matrix * bent;
}

}  // namespace enfilade
