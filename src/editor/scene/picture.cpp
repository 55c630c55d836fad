#include "editor/scene/picture.hpp"

namespace enfilade::editor {

void ScenePicture::draw(const Scene& scene, glm::ivec2 pixels, float scale) {
    renderer_.draw(scene, pixels, scale);
    gl::bind(gl::Unit::picture, texture_);
    if (std::exchange(pixels_, pixels) != pixels) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, pixels.x, pixels.y, 0, GL_RGB, GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, pixels.x, pixels.y);
}

std::vector<MeshInstance> meshes_of(const Sketch& sketch) {
    // Opacity belongs to a whole mesh.
    constexpr float levels = 16;
    std::map<float, Mesh> by_opacity;
    for (const Sketch::Face& face : sketch.faces) {
        Mesh& mesh = by_opacity[std::clamp(std::round(face.color.a * levels), 1.0F, levels - 1) / levels];
        for (const Vec3 corner : face.corners) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({.position = corner, .color = {face.color.r, face.color.g, face.color.b}});
        }
    }
    std::vector<MeshInstance> meshes;
    meshes.reserve(by_opacity.size());
    for (auto& [opacity, mesh] : by_opacity) {
        meshes.push_back({.mesh = std::make_shared<const Mesh>(std::move(mesh)),
                          .material = {.color = {1, 1, 1, opacity}, .roughness = 1, .glow = 0.5F},
                          .double_sided = true,
                          .shadow = Shadow::none});
    }
    return meshes;
}

}  // namespace enfilade::editor
