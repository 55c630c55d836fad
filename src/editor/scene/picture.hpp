#pragma once

#include "enfilade/world/sketch.hpp"
#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace enfilade::editor {

/// The scene as the game's own renderer draws it, kept as a texture for the widgets to show. So a frame in which the
/// scene has not changed costs nothing.
class ScenePicture {
public:
    explicit ScenePicture(Renderer renderer) : renderer_(std::move(renderer)) {}

    [[nodiscard]] const Renderer& renderer() const { return renderer_; }
    /// Its first row is the lowest.
    [[nodiscard]] GLuint texture() const { return texture_; }
    [[nodiscard]] glm::ivec2 pixels() const { return pixels_; }

    /// It uses the window's back buffer, which must be as large.
    void draw(const Scene& scene, glm::ivec2 pixels, float scale = 1);

private:
    Renderer renderer_;
    gl::Object texture_{gl::Kind::texture};
    glm::ivec2 pixels_{0};
};

/// A sketch's faces, as meshes that shine in their own colours.
[[nodiscard]] std::vector<MeshInstance> meshes_of(const Sketch& sketch);

}  // namespace enfilade::editor
