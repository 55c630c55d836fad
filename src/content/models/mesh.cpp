#include "enfilade/content/mesh.hpp"

#include <glm/mat3x3.hpp>

namespace enfilade {

void append(Mesh& to, const Mesh& from, const glm::mat4& matrix) {
    const glm::dmat3 axes{glm::mat3(matrix)};
    // Cofactors carry normals as the inverse transpose does, but also exist for a matrix that flattens.
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    const bool mirrors = glm::dot(axes[0], cofactors[0]) < 0;
    const auto first = static_cast<std::uint32_t>(to.vertices.size());
    for (Vertex vertex : from.vertices) {
        // Adding zero turns -0 into 0, so that corners on a mirror plane stay equal bit for bit.
        vertex.position = Vec3(matrix * glm::vec4(vertex.position, 1)) + 0.0F;
        const glm::dvec3 normal = cofactors * glm::dvec3(mirrors ? -vertex.normal : vertex.normal);
        if (glm::length(normal) > 0) {
            vertex.normal = glm::normalize(normal);
        }
        to.vertices.push_back(vertex);
    }
    for (std::size_t i = 0; i + 2 < from.indices.size(); i += 3) {
        to.indices.push_back(first + from.indices[i]);
        to.indices.push_back(first + from.indices[i + (mirrors ? 2 : 1)]);
        to.indices.push_back(first + from.indices[i + (mirrors ? 1 : 2)]);
    }
}

std::vector<Choice> choices_of(Pattern /*pattern*/) {
    return {{"none", "Plain."},
            {"grain", "Wood grain."},
            {"planks", "Boards with gaps between them."},
            {"concrete", "Stains and speckles."},
            {"ground", "Patches of earth and growth."},
            {"weave", "Cloth."}};
}

void Material::describe(Fields<Material>& fields) {
    fields.call("material", "How a surface looks.");
    fields.add("color", &Material::color, "Its colour in white light.");
    fields.add("roughness", &Material::roughness, "0 is polished and 1 is matt.").unit(Quantity::share).range(0, 1);
    fields.add("metal", &Material::metal, "1 for bare metal, 0 for all else.").unit(Quantity::share).range(0, 1);
    fields.add("glow", &Material::glow, "How strongly it shines in its own colour.").range(0, 100);
    fields.add("pattern", &Material::pattern, "Detail that is painted on.");
}

}  // namespace enfilade
