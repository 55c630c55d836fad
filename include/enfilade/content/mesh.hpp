#pragma once

#include <glm/mat4x4.hpp>

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// A corner of a mesh, with a normal of unit length.
struct Vertex {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Vec2 uv{0};
    /// Multiplies the material's colour. It is sRGB, like every `Color`.
    Color color;
};

/// The nodes of a model that carry a vertex, strongest first, and their shares of it, which add up to 1.
struct SkinWeights {
    /// `no_index` is the model itself.
    std::array<std::uint32_t, 4> nodes{no_index, no_index, no_index, no_index};
    std::array<float, 4> shares{1, 0, 0, 0};
};

/// Triangles, counter-clockwise as seen from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// One for each vertex of a mesh that bends, or none.
    std::vector<SkinWeights> weights;
};

/// Adds a mesh to another, placed by a matrix. If the matrix mirrors, triangles still face outward. Weights are left
/// out.
void append(Mesh& to, const Mesh& from, const glm::mat4& matrix);

/// 8-bit sRGB with alpha, top row first, as glTF's texture coordinates expect.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// Detail that the renderer paints on, so that shipped art needs no texture.
enum class Pattern { none, grain, planks, concrete, ground, weave };
std::vector<Choice> choices_of(Pattern pattern);

/// How a surface takes light.
struct Material {
    Color color{0.6F, 0.6F, 0.6F};
    float roughness = 0.85F;
    float metal = 0;
    /// How strongly it shines in its own colour.
    float glow = 0;
    Pattern pattern = Pattern::none;

    friend bool operator==(const Material&, const Material&) = default;
    static void describe(Fields<Material>& fields);
};

}  // namespace enfilade
