#include "render/uploads.hpp"

#include <algorithm>
#include <cstring>

#include "enfilade/core/random.hpp"

namespace enfilade {
namespace {

using Corners = std::array<std::uint32_t, 3>;
constexpr std::size_t patch_triangles = 1024;
constexpr int noise_size = 256;

Bounds bounds_of(const Mesh& mesh, std::span<const Corners> triangles) {
    Vec3 low(std::numeric_limits<float>::max());
    Vec3 high = -low;
    for (const Corners& triangle : triangles) {
        for (const std::uint32_t corner : triangle) {
            low = glm::min(low, mesh.vertices[corner].position);
            high = glm::max(high, mesh.vertices[corner].position);
        }
    }
    return {(low + high) / 2.0F, (high - low) / 2.0F};
}

/// Halves the triangles across their longest side until each share is small.
void split(const Mesh& mesh, std::span<Corners> triangles, std::size_t first, std::vector<GpuMesh::Patch>& patches) {
    const Bounds bounds = bounds_of(mesh, triangles);
    // The parts of a mesh that bends do not stay where they are.
    if (triangles.size() <= patch_triangles || !mesh.weights.empty()) {
        patches.push_back({first * 3, static_cast<GLsizei>(triangles.size() * 3), bounds});
        return;
    }
    const int flat = bounds.half.x > bounds.half.z ? 0 : 2;
    const int axis = bounds.half.y > bounds.half[flat] ? 1 : flat;
    std::ranges::stable_sort(triangles, {},
                             [&](const Corners& corners) { return mesh.vertices[corners[0]].position[axis]; });
    const std::size_t half = triangles.size() / 2;
    split(mesh, triangles.first(half), first, patches);
    split(mesh, triangles.subspan(half), first + half, patches);
}

/// Attributes 11 and 12: the nodes, with -1 for none, and their shares.
gl::Object upload_weights(std::span<const SkinWeights> weights) {
    std::vector<glm::mat2x4> numbers(weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        for (int k = 0; k < 4; ++k) {
            numbers[i][0][k] = weights[i].nodes[k] == no_index ? -1 : static_cast<float>(weights[i].nodes[k]);
            numbers[i][1][k] = weights[i].shares[k];
        }
    }
    gl::Object buffer(gl::Kind::buffer);
    gl::fill<glm::mat2x4>(GL_ARRAY_BUFFER, buffer, numbers, GL_STATIC_DRAW);
    gl::point_attributes(11, {4, 4});
    gl::enable_attributes(11, 2);
    return buffer;
}

GpuMesh upload(const Mesh& mesh) {
    std::vector<Corners> triangles;
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const Corners corners{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
        if (std::ranges::max(corners) < mesh.vertices.size()) {
            triangles.push_back(corners);
        }
    }
    if (triangles.empty()) {
        return {};
    }
    GpuMesh copy{gl::Object(gl::Kind::vertex_array), gl::Object(gl::Kind::buffer), gl::Object(gl::Kind::buffer)};
    copy.size = bounds_of(mesh, triangles).half * 2.0F;
    split(mesh, triangles, 0, copy.patches);
    glBindVertexArray(copy.layout);
    gl::fill<Corners>(GL_ELEMENT_ARRAY_BUFFER, copy.indices, triangles, GL_STATIC_DRAW);
    gl::fill<Vertex>(GL_ARRAY_BUFFER, copy.vertices, mesh.vertices, GL_STATIC_DRAW);
    static_assert(sizeof(Vertex) == 12 * sizeof(float));
    gl::point_attributes(0, {3, 3, 2, 4});
    gl::enable_attributes(0, 4);
    gl::enable_attributes(4, 7, 1);
    if (mesh.weights.size() == mesh.vertices.size()) {
        copy.weights = upload_weights(mesh.weights);
    }
    return copy;
}

/// Gradient noise from about -1 to 1, which repeats after `cells`.
float gradient_noise(Vec2 at, int cells, const Random& seed) {
    const glm::ivec2 cell(at);
    const Vec2 within = at - Vec2(cell);
    const auto slope = [&](int x, int y) {
        const int key = (((cell.y + y) % cells) * cells) + ((cell.x + x) % cells);
        Random random = seed.fork(key);
        return glm::dot(Vec2{random.between(-2, 2), random.between(-2, 2)}, within - Vec2(x, y));
    };
    const Vec2 blend = within * within * within * (within * (within * 6.0F - 15.0F) + 10.0F);
    return glm::mix(glm::mix(slope(0, 0), slope(1, 0), blend.x), glm::mix(slope(0, 1), slope(1, 1), blend.x), blend.y);
}

}  // namespace

const GpuMesh& Uploads::mesh(const std::shared_ptr<const Mesh>& source) {
    const auto [entry, added] = meshes_.try_emplace(source.get());
    if (added) {
        entry->second = {source, upload(*source)};
        for (GpuMesh::Patch& patch : entry->second.second.patches) {
            patch.serial = ++serial_;
        }
    }
    return entry->second.second;
}

GLuint Uploads::texture(const std::shared_ptr<const Image>& source) {
    if (!source) {
        return 0;
    }
    const auto [entry, added] = textures_.try_emplace(source.get());
    auto& [owner, copy] = entry->second;
    if (added) {
        owner = source;
        GLint largest = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
        const auto [least, most] = std::minmax(source->width, source->height);
        if (least > 0 && most <= largest && source->rgba.size() == std::size_t{4} * least * most) {
            copy = gl::make_texture(GL_RGBA8, {source->width, source->height}, source->rgba.data());
            gl::add_mipmaps(preset_.high(), !preset_.software);
        }
    }
    return copy;
}

void Uploads::sweep() {
    const auto orphaned = [](const auto& entry) { return entry.second.first.expired(); };
    std::erase_if(meshes_, orphaned);
    std::erase_if(textures_, orphaned);
}

gl::Object make_noise(const Preset& preset) {
    std::vector<std::uint8_t> texels;
    for (int texel = 0; texel < noise_size * noise_size; ++texel) {
        const Vec2 at = (Vec2(glm::ivec2(texel % noise_size, texel / noise_size)) + 0.5F) / float{noise_size};
        for (const int coarsest : {4, 8, 24, 64}) {
            float sum = 0.5F;
            float weight = 0.3F;
            for (int cells = coarsest; cells <= noise_size / 2; cells *= 2) {
                sum +=
                    weight * gradient_noise(at * static_cast<float>(cells), cells, Random{}.fork(coarsest).fork(cells));
                weight *= 0.5F;
            }
            texels.push_back(static_cast<std::uint8_t>(std::clamp(sum, 0.0F, 1.0F) * 255));
        }
    }
    // An 8-bit texture is also blended in 8 bits, which shows as hatching on the edges of clouds.
    gl::Object texture = gl::make_texture(preset.high() ? GL_RGBA16 : GL_RGBA8, glm::ivec2(noise_size), texels.data());
    gl::add_mipmaps(preset.high() || !preset.software, !preset.software);
    return texture;
}

}  // namespace enfilade
