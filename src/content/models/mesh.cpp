#include "enfilade/content/mesh.hpp"

#include <bit>

#include <glm/mat3x3.hpp>

namespace enfilade {
namespace {

std::array<std::uint32_t, 3> bits_of(const Vec3& vector) {
    return std::bit_cast<std::array<std::uint32_t, 3>>(vector);
}

}  // namespace

void append(Mesh& to, const Mesh& from, const glm::mat4& matrix) {
    const glm::dmat3 axes{glm::mat3(matrix)};
    // Cofactors carry normals as the inverse transpose does, but also exist for a matrix that flattens.
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    const bool mirrors = glm::dot(axes[0], cofactors[0]) < 0;
    const auto first = static_cast<std::uint32_t>(to.vertices.size());
    to.vertices.insert(to.vertices.end(), from.vertices.begin(), from.vertices.end());
    for (std::size_t i = 0; i < from.vertices.size(); ++i) {
        Vertex& vertex = to.vertices[first + i];
        // Adding zero turns -0 into 0, so that corners on a mirror plane stay equal bit for bit.
        vertex.position = Vec3(matrix * glm::vec4(vertex.position, 1)) + 0.0F;
        // The corners of a face follow each other and share a normal.
        if (i > 0 && bits_of(vertex.normal) == bits_of(from.vertices[i - 1].normal)) {
            vertex.normal = to.vertices[first + i - 1].normal;
            continue;
        }
        const glm::dvec3 normal = cofactors * glm::dvec3(mirrors ? -vertex.normal : vertex.normal);
        if (glm::length(normal) > 0) {
            vertex.normal = glm::normalize(normal);
        }
    }
    const std::size_t first_index = to.indices.size();
    to.indices.resize(first_index + (from.indices.size() / 3 * 3));
    for (std::size_t i = 0; i + 2 < from.indices.size(); i += 3) {
        to.indices[first_index + i] = first + from.indices[i];
        to.indices[first_index + i + 1] = first + from.indices[i + (mirrors ? 2 : 1)];
        to.indices[first_index + i + 2] = first + from.indices[i + (mirrors ? 1 : 2)];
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
